import { and, eq, inArray, not, or, sql, type Column, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { blocks, users } from "@/db/schema";
import { refused } from "@/server/base/errors";
import { topics } from "@/server/base/realtime/signals";
import { callOffChallenges, callOffRematches } from "@/server/features/lobbies/call-off";
import type { Runtime } from "../runtime";
import { lockPlayer } from "./find";
import { findShown, type Shown } from "./handle";
import type { Player } from "./player";

/** A block works both ways: neither has blocked the other. */
export function onSpeakingTerms(userId: number, other: Column | number): SQL {
  return sql`not exists (select from ${blocks} where (${blocks.userId}, ${blocks.blockedId}) in ((${userId}, ${other}), (${other}, ${userId})))`;
}

export async function requireSpeakingTerms(db: Db, userId: number, otherIds: number[]): Promise<void> {
  const estranged = and(inArray(users.id, otherIds), not(onSpeakingTerms(userId, users.id)));
  if ((await db.$count(users, estranged)) > 0) throw refused("blocked");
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

/** A block also ends what the two have offered each other. */
export async function setBlocked(
  runtime: Runtime,
  player: Player,
  { blocked, ...shown }: Shown & { blocked: boolean },
): Promise<void> {
  const { db, hub, limits } = runtime;
  const blockedId = (await findShown(db, shown))?.id;
  if (blockedId === undefined) throw refused("unknown-player");
  if (blockedId === player.id) throw refused("bad-input", "You cannot block yourself.");
  if (blocked) {
    await db.transaction(async (tx) => {
      const [{ kind }] = await lockPlayer(tx, player, [blockedId]);
      if (kind === "deleted") throw refused("unknown-player");
      limits.admit("blocks", await tx.$count(blocks, eq(blocks.userId, player.id)));
      await tx.insert(blocks).values({ userId: player.id, blockedId }).onConflictDoNothing();
    });
  } else {
    const own = and(eq(blocks.userId, player.id), eq(blocks.blockedId, blockedId));
    if ((await db.delete(blocks).where(own).returning()).length === 0) return;
  }
  for (const id of [player.id, blockedId])
    for (const topic of [topics.blocks, topics.ownLobbies, topics.inbox]) hub.publish(topic(id));
  if (blocked) {
    await callOffChallenges(runtime, { to: player.id, from: blockedId }, "declined");
    await callOffChallenges(runtime, { to: blockedId, from: player.id }, "closed");
  }
  await callOffRematches(runtime, [player.id, blockedId]);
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
