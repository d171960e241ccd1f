import { eq, inArray } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { matches, saves as table } from "@/db/schema";
import type { Feature } from "@/server/core/runtime";
import { deleteOwnRows, ownRows } from "@/server/core/users/own-rows";
import type { User } from "@/server/core/users/player";

/** A saved game that gives way to the account's own stays among the unfinished matches. */
async function moveSaves(tx: Db, { id: from }: User, { id: to }: User): Promise<void> {
  const held = await tx
    .select({ save: table, status: matches.status })
    .from(table)
    .innerJoin(matches, eq(matches.id, table.matchId))
    .where(inArray(table.userId, [from, to]));
  const kept = held.flatMap(({ save, status }) => (save.userId === to && status !== "finished" ? save.mode : []));
  for (const { save } of held) {
    if (save.userId === to || kept.includes(save.mode)) continue;
    await tx
      .insert(table)
      .values({ ...save, userId: to })
      .onConflictDoUpdate({ target: [table.userId, table.mode], set: { matchId: save.matchId } });
  }
}

export const saves: Feature = ({ db }) => ({
  accountErased: (tx, userId) => deleteOwnRows(tx, userId, table),
  accountExported: async ({ id }) => ({ saves: await ownRows(db, id, table) }),
  guestMerged: moveSaves,
});
