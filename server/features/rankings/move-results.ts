import { and, eq, inArray, sql } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { matchSeats, rankingEntries, results, totals } from "@/db/schema";
import { findLeaderboard } from "@/games/leaderboards";
import { modeOf } from "@/games/registry";
import { isListed, rebuildEntries } from "./entries";
import type { User } from "@/server/core/users/player";
import { NO_TOTALS, type Totals } from "./totals";

type Result = typeof results.$inferSelect;

/** The results, oldest first, are a run of their own: they neither lengthen nor break the account's streak. */
function withResults(old: Totals, added: Result[]): Totals {
  const next = { ...old, sum: { ...old.sum }, highest: { ...old.highest } };
  let streak = 0;
  for (const { won, ranked, figures } of added) {
    streak = won ? streak + 1 : 0;
    next.played += 1;
    next.wins += Number(won);
    next.unranked += Number(!ranked);
    next.bestWinStreak = Math.max(next.bestWinStreak, streak);
    for (const [key, value] of Object.entries(figures)) {
      next.sum[key] = key in next.sum ? next.sum[key] + value : value;
      next.highest[key] = key in next.highest ? Math.max(next.highest[key], value) : value;
    }
  }
  return next;
}

async function addResults(tx: Db, userId: number, added: Result[]): Promise<void> {
  const stored = await tx.select().from(totals).where(eq(totals.userId, userId));
  for (const game of new Set(added.map(({ mode }) => modeOf(mode).game))) {
    const next = withResults(
      stored.find((row) => row.game === game) ?? NO_TOTALS,
      added.filter(({ mode }) => modeOf(mode).game === game),
    );
    await tx
      .insert(totals)
      .values({ ...next, userId, game })
      .onConflictDoUpdate({ target: [totals.userId, totals.game], set: next });
  }
}

/**
 * Gives an account the results of the seats that it has taken over from a guest. Scores and times take their places.
 * What adds up, such as points, is dropped, or any number of guests could earn it for one account. The caller holds both
 * players' locks.
 */
export async function moveResults(tx: Db, guestId: number, account: User): Promise<void> {
  const taken = tx
    .select({ matchId: matchSeats.matchId, seat: matchSeats.seat })
    .from(matchSeats)
    .where(eq(matchSeats.userId, account.id));
  const moving = and(eq(results.userId, guestId), inArray(sql`(${results.matchId}, ${results.seat})`, taken));
  const moved = await tx.select().from(results).where(moving).orderBy(results.id);
  const earned = new Map(moved.flatMap((result) => result.earned).map((entry) => [entry.board, entry]));
  const kept = [...earned.values()].filter(({ board }) =>
    ["every", "best"].includes(findLeaderboard(board)?.keep ?? ""),
  );
  const boards = JSON.stringify(kept.map(({ board }) => board));
  await tx.delete(rankingEntries).where(eq(rankingEntries.userId, guestId));
  await tx
    .update(results)
    .set({
      userId: account.id,
      earned: sql`(select coalesce(jsonb_agg(entry), '[]') from jsonb_array_elements(${results.earned}) as entry
        where ${boards}::jsonb @> (entry->'board'))`,
    })
    .where(moving);
  await addResults(tx, account.id, moved);
  if (kept.length > 0) await rebuildEntries(tx, { userId: account.id, listed: isListed(account) }, kept);
}
