import { and, desc, eq, inArray, isNotNull, sql } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { ratings, results } from "@/db/schema";
import { afterDaysAway, NEW_RATING, type Rating } from "./glicko";

/** Gives each of these players' rating in a mode as it stands today, less sure for each day since their last rated match. */
export async function currentRatings(db: Db, mode: string, userIds: number[]): Promise<(userId: number) => Rating> {
  const last = db
    .select({ days: sql<number>`floor(extract(epoch from now() - ${results.finishedAt}) / 86400)::int`.as("days") })
    .from(results)
    .where(and(eq(results.userId, ratings.userId), eq(results.mode, mode), isNotNull(results.ratingAfter)))
    .orderBy(desc(results.id))
    .limit(1)
    .as("last");
  const rows = await db
    .select({ stored: ratings, days: last.days })
    .from(ratings)
    .leftJoinLateral(last, sql`true`)
    .where(and(eq(ratings.mode, mode), inArray(ratings.userId, userIds)));
  return (userId) => {
    const row = rows.find(({ stored }) => stored.userId === userId);
    if (!row) return NEW_RATING;
    const { rating, deviation, volatility } = row.stored;
    return afterDaysAway({ rating, deviation, volatility }, Math.max(0, row.days ?? 0));
  };
}
