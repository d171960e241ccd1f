import { and, between, eq } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { matchLog } from "@/db/schema";
import type { LogRow, MatchRecord } from "../matches/record";

type Row = Pick<LogRow, "version" | "at" | "input" | "events" | "notices">;

/** The state at version `from`, which must be a keyframe, and the rows from there to `to`. */
export async function readLog(
  db: Db,
  match: MatchRecord,
  from = 0,
  to = match.version,
): Promise<{ start: unknown; first: Row; rest: Row[] }> {
  const rows = await db
    .select()
    .from(matchLog)
    .where(and(eq(matchLog.matchId, match.id), between(matchLog.version, from, to)))
    .orderBy(matchLog.version);
  const [first, ...rest] = rows.map(({ version, at, input, events, notices }) => ({
    version,
    at,
    input,
    events,
    notices,
  }));
  return { start: rows[0].state, first, rest };
}
