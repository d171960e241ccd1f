import { and, eq } from "drizzle-orm";
import { chatMessages, reports } from "@/db/schema";
import { refused } from "@/server/base/errors";
import type { Runtime } from "@/server/core/runtime";
import { lockPlayer } from "@/server/core/users/find";
import { findShown, type Shown } from "@/server/core/users/handle";
import type { Player } from "@/server/core/users/player";
import { requireRoom } from "../chat/rooms";

interface Report extends Shown {
  reason: string;
  message?: { id: string; number: number };
}

/** A reported message is quoted from the server's copy, so nobody can put words in another's mouth. */
export async function report(
  { db, limits }: Runtime,
  player: Player,
  { reason, message, ...shown }: Report,
): Promise<void> {
  await limits.spend("report", player.id);
  let userId = (await findShown(db, shown))?.id;
  let quoted: string | undefined;
  if (message) {
    await requireRoom(db, player, message.id);
    const { room, number } = chatMessages;
    const meant = and(eq(room, message.id), eq(number, message.number));
    const found = (await db.select().from(chatMessages).where(meant)).at(0);
    if (!found?.text) throw refused("unknown-message");
    // A name that is nobody's is one that the writer has given up since.
    userId ??= found.userId;
    if (found.userId !== userId) throw refused("unknown-message");
    quoted = found.text;
  }
  if (userId === undefined) throw refused("unknown-player");
  await db.transaction(async (tx) => {
    const reported = await lockPlayer(tx, player, [userId]);
    if (reported.some(({ kind }) => kind === "deleted")) throw refused("unknown-player");
    await tx.insert(reports).values({ reporterId: player.id, userId, reason, message: quoted });
  });
}
