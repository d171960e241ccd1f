import { and, eq, sql, type Column, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { blocks, users } from "@/db/schema";
import { requireUser } from "../accounts/find";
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
    limits.admit("blocks", await db.$count(blocks, eq(blocks.userId, player.id)));
    await db.insert(blocks).values({ userId: player.id, blockedId }).onConflictDoNothing();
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
