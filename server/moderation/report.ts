import { and, eq } from "drizzle-orm";
import { chatMessages, reports } from "@/db/schema";
import { lockPlayer, requireUser } from "../accounts/find";
import type { Player } from "../accounts/player";
import { requireRoom } from "../chat/rooms";
import { refused } from "../errors";
import type { Runtime } from "../runtime";

interface Report {
  name: string;
  reason: string;
  message?: { id: string; number: number };
}

/** A reported message is quoted from the server's copy, so nobody can put words in another's mouth. */
export async function report(
  { db, limits }: Runtime,
  player: Player,
  { name, reason, message }: Report,
): Promise<void> {
  await limits.spend("report", player.id);
  const { id: userId } = await requireUser(db, name);
  let quoted: string | undefined;
  if (message) {
    await requireRoom(db, player, message.id);
    const { room, number } = chatMessages;
    const found = await db
      .select()
      .from(chatMessages)
      .where(and(eq(room, message.id), eq(number, message.number), eq(chatMessages.userId, userId)));
    quoted = found.at(0)?.text;
    if (!quoted) throw refused("unknown-message");
  }
  await db.transaction(async (tx) => {
    const reported = await lockPlayer(tx, player, [userId]);
    if (reported.some(({ kind }) => kind === "deleted")) throw refused("unknown-player");
    await tx.insert(reports).values({ reporterId: player.id, userId, reason, message: quoted });
  });
}
