import { and, eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { results } from "@/db/schema";

/** The player was not there for the end of the match. Written as the index's own condition, so that the index serves. */
export const UNSEEN = sql`${results.unseen}`;

/** The result of one match, or all. */
export async function markSeen(db: Db, userId: number, matchId?: string): Promise<void> {
  await db
    .update(results)
    .set({ unseen: false })
    .where(and(eq(results.userId, userId), UNSEEN, matchId ? eq(results.matchId, matchId) : undefined));
}
