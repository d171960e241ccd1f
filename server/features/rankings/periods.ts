import { between, or } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connect";
import { rankingEntries } from "@/db/schema";
import { addDays, dayOf, mondayOf } from "@/games/days";
import { isDailyLeaderboard, PERIODS, type Period } from "@/games/leaderboards";

export const periodName = z.enum(PERIODS);

/** The stored name of the period that holds a day. A daily's leaderboard is of one day already, and has no other. */
export function periodKey(board: string, period: Period, day: string = dayOf(Date.now())): string {
  if (period === "all" || isDailyLeaderboard(board)) return "all";
  return period === "week" ? `w${mondayOf(day)}` : `d${day}`;
}

export function periodKeys(board: string, day: string): string[] {
  return [...new Set(PERIODS.map((period) => periodKey(board, period, day)))];
}

/** Nothing shows the leaderboards of past days and weeks. */
export async function dropPastPeriods(db: Db): Promise<void> {
  const { period } = rankingEntries;
  const today = dayOf(Date.now());
  const past = or(
    between(period, "d0", `d${addDays(today, -1)}`),
    between(period, "w0", `w${addDays(mondayOf(today), -1)}`),
  );
  await db.delete(rankingEntries).where(past);
}
