import { and, eq } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { totals } from "@/db/schema";
import type { Placing } from "@/games/contract";

export type Totals = Omit<typeof totals.$inferSelect, "userId" | "game">;

export const NO_TOTALS: Totals = {
  played: 0,
  wins: 0,
  unranked: 0,
  winStreak: 0,
  bestWinStreak: 0,
  sum: {},
  highest: {},
};

/** The caller holds the player's lock. */
export async function addToTotals(
  tx: Db,
  { userId, game }: { userId: number; game: string },
  { won, figures }: Placing,
  ranked: boolean,
): Promise<void> {
  const stored = await tx
    .select()
    .from(totals)
    .where(and(eq(totals.userId, userId), eq(totals.game, game)));
  const old = stored.at(0) ?? NO_TOTALS;
  const merged = (into: Totals["sum"], merge: (kept: number, value: number) => number): Totals["sum"] => ({
    ...into,
    ...Object.fromEntries(
      Object.entries(figures).map(([key, value]) => [key, key in into ? merge(into[key], value) : value]),
    ),
  });
  const winStreak = won ? old.winStreak + 1 : 0;
  const next: Totals = {
    played: old.played + 1,
    wins: old.wins + Number(won),
    unranked: old.unranked + Number(!ranked),
    winStreak,
    bestWinStreak: Math.max(old.bestWinStreak, winStreak),
    sum: merged(old.sum, (kept, value) => kept + value),
    highest: merged(old.highest, Math.max),
  };
  await tx
    .insert(totals)
    .values({ userId, game, ...next })
    .onConflictDoUpdate({ target: [totals.userId, totals.game], set: next });
}
