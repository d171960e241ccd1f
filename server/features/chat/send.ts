import { eq, sql } from "drizzle-orm";
import { chatMessages } from "@/db/schema";
import { refused } from "@/server/base/errors";
import { topics } from "@/server/base/realtime/signals";
import type { Runtime } from "@/server/core/runtime";
import { loadUser, lockPlayer } from "@/server/core/users/find";
import type { Player } from "@/server/core/users/player";
import { requireRoom } from "./rooms";

export async function sendMessage(
  { db, hub, limits }: Runtime,
  player: Player,
  { id: room, text }: { id: string; text: string },
): Promise<{ number: number }> {
  await limits.spend("chat", player.id);
  await requireRoom(db, player, room);
  if ((await loadUser(db, player.id)).muted) throw refused("muted");
  const [sent] = await db.transaction(async (tx) => {
    await lockPlayer(tx, player);
    // Counting under the room's lock numbers messages in commit order, so a reader can never skip one.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${topics.chat(room)}, 0))`);
    const next = tx
      .select({ number: sql`coalesce(max(${chatMessages.number}), 0) + 1` })
      .from(chatMessages)
      .where(eq(chatMessages.room, room));
    return tx
      .insert(chatMessages)
      .values({ room, number: sql`${next}`, userId: player.id, text })
      .returning({ number: chatMessages.number });
  });
  hub.publish(topics.chat(room));
  return sent;
}
