import { and, between, eq } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { matchLog } from "@/db/schema";
import { pagesOf, ROWS_PER_PAGE, type Pages } from "@/server/base/long-lists";
import type { LogRow, MatchRecord } from "../machine/record";

type Row = Pick<LogRow, "version" | "at" | "input" | "events" | "notices">;

/** `version` must be a keyframe. */
export async function stateAt(db: Db, match: MatchRecord, version: number): Promise<unknown> {
  const [{ state }] = await db
    .select({ state: matchLog.state })
    .from(matchLog)
    .where(and(eq(matchLog.matchId, match.id), eq(matchLog.version, version)));
  return state;
}

/** So many rows from version `from` on, or as many as the match had when it was loaded. */
export function readLog(db: Db, match: MatchRecord, from: number, count: number): Promise<Row[]> {
  const { matchId, version, at, input, events, notices } = matchLog;
  return db
    .select({ version, at, input, events, notices })
    .from(matchLog)
    .where(and(eq(matchId, match.id), between(version, from, Math.min(from + count - 1, match.version))))
    .orderBy(version);
}

/** All that followed the start. */
export function logPages(db: Db, match: MatchRecord): Pages<Row> {
  return pagesOf<Row>((last) => readLog(db, match, (last?.version ?? 0) + 1, ROWS_PER_PAGE));
}
