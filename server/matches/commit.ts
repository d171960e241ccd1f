import { and, eq, exists, sql } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { matches, matchLog, matchSeats } from "@/db/schema";
import { recordResults } from "../rankings/record-results";
import type { MatchRecord } from "./record";
import type { Change } from "./transition";

/** One statement: the match, its log row and the seat's number, all or nothing. False if another commit came first. */
async function store(db: Db, { match, row }: Change): Promise<boolean> {
  const { state, version, revision, status, absent, agreed, clockMs, runningSince, lastPausedAt, wakeAt, outcome } =
    match;
  const moved = db.$with("moved").as(
    db
      .update(matches)
      .set({ state, version, revision, status, absent, agreed, clockMs, runningSince, lastPausedAt, wakeAt, outcome })
      .where(and(eq(matches.id, match.id), eq(matches.revision, revision - 1)))
      .returning({ id: matches.id }),
  );
  if (!row) return (await db.with(moved).select().from(moved)).length > 0;

  const json = (value: unknown): string => JSON.stringify(value);
  const logged = db.$with("logged").as(
    db.insert(matchLog).select(
      sql`select id, ${row.version}::int, ${row.at}::bigint, ${row.seat}::int, ${row.seq}::int,
        ${json(row.input)}::jsonb, ${json(row.events)}::jsonb, ${json(row.notices)}::jsonb from ${moved}`,
    ),
  );
  const numbered = db.$with("numbered").as(
    db
      .update(matchSeats)
      .set({ lastSeq: sql`${row.seq}` })
      .where(
        and(eq(matchSeats.matchId, match.id), sql`${matchSeats.seat} = ${row.seat}`, exists(db.select().from(moved))),
      ),
  );
  return (await db.with(moved, logged, numbered).select().from(moved)).length > 0;
}

/** The match as committed, or null if another commit came first. The commit that ends a match also rates it, once. */
export async function commit(db: Db, change: Change): Promise<MatchRecord | null> {
  const { match } = change;
  if (match.status !== "finished") return (await store(db, change)) ? match : null;

  return db.transaction(async (tx) => {
    if (!(await store(tx, change))) return null;
    await tx.update(matchSeats).set({ unfinished: false }).where(eq(matchSeats.matchId, match.id));
    if (match.outcome) return match;
    const outcome = await recordResults(tx, match);
    await tx.update(matches).set({ outcome }).where(eq(matches.id, match.id));
    return { ...match, outcome };
  });
}
