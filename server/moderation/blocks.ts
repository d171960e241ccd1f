import { and, eq, or, sql, type Column, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { blocks, users } from "@/db/schema";
import { lockPlayer, requireUser } from "../accounts/find";
import type { Player } from "../accounts/player";
import { refused } from "../errors";
import { topics } from "../realtime/signals";
import type { Runtime } from "../runtime";

/** A block works both ways: neither has blocked the other. */
export function onSpeakingTerms(userId: number, other: Column | number): SQL {
  return sql`not exists (select from ${blocks} where (${blocks.userId}, ${blocks.blockedId}) in ((${userId}, ${other}), (${other}, ${userId})))`;
}

export async function requireSpeakingTerms(db: Db, userId: number, otherId: number): Promise<void> {
  const found = await db
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.id, otherId), onSpeakingTerms(userId, otherId)));
  if (found.length === 0) throw refused("blocked");
}

/** Those who have blocked the user, or whom the user has. */
export async function estrangedFrom(db: Db, userId: number): Promise<Set<number>> {
  const rows = await db
    .select()
    .from(blocks)
    .where(or(eq(blocks.userId, userId), eq(blocks.blockedId, userId)));
  return new Set(rows.map((row) => (row.userId === userId ? row.blockedId : row.userId)));
}

export async function hasBlocked(db: Db, userId: number, otherId: number): Promise<boolean> {
  return (await db.$count(blocks, and(eq(blocks.userId, userId), eq(blocks.blockedId, otherId)))) > 0;
}

export async function setBlocked(
  { db, hub, limits }: Runtime,
  player: Player,
  { name, blocked }: { name: string; blocked: boolean },
): Promise<void> {
  const { id: blockedId } = await requireUser(db, name);
  if (blockedId === player.id) throw refused("bad-input", "You cannot block yourself.");
  if (blocked) {
    await db.transaction(async (tx) => {
      const [{ kind }] = await lockPlayer(tx, player, [blockedId]);
      if (kind === "deleted") throw refused("unknown-player");
      limits.admit("blocks", await tx.$count(blocks, eq(blocks.userId, player.id)));
      await tx.insert(blocks).values({ userId: player.id, blockedId }).onConflictDoNothing();
    });
  } else {
    await db.delete(blocks).where(and(eq(blocks.userId, player.id), eq(blocks.blockedId, blockedId)));
  }
  hub.publish(topics.inbox(player.id));
}

export async function listBlocked({ db }: Runtime, player: Player): Promise<string[]> {
  const rows = await db
    .select({ name: users.name })
    .from(blocks)
    .innerJoin(users, eq(users.id, blocks.blockedId))
    .where(eq(blocks.userId, player.id))
    .orderBy(users.nameKey);
  return rows.map(({ name }) => name);
}
