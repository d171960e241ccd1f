import { and, eq, ne } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { dailyTries, matches } from "@/db/schema";
import type { DailyKey } from "@/db/schema/documents";
import { dayOf } from "@/games/days";

/** Its day has ended, and so has every try: nobody can gain from seeing it any more. */
export async function isDailyOver(db: Db, mode: string, { level, day }: DailyKey): Promise<boolean> {
  if (day >= dayOf(Date.now())) return false;
  const unfinished = await db
    .select({ id: matches.id })
    .from(dailyTries)
    .innerJoin(matches, eq(matches.id, dailyTries.matchId))
    .where(
      and(
        eq(dailyTries.day, day),
        eq(dailyTries.mode, mode),
        eq(dailyTries.level, level),
        ne(matches.status, "finished"),
      ),
    )
    .limit(1);
  return unfinished.length === 0;
}
