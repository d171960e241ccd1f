import { and, eq, isNull, lt, type SQL } from "drizzle-orm";
import { reviews } from "@/db/schema";
import type { Seat } from "@/games/contract";
import { modeOf } from "@/games/registry";
import type { Player } from "../accounts/player";
import { refused } from "../errors";
import { loadFinished } from "../matches/access";
import { seatsOf, type MatchRecord } from "../matches/record";
import { readLog } from "../replays/log";
import type { Runtime } from "../runtime";

export type ReviewState = { status: "running"; progress: number } | { status: "done"; review: unknown };

/** A review with no progress for this long has lost its process, and is started again by whoever asks next. */
const ABANDONED_MS = 30_000;

/** In one process. The rest wait their turn, at no progress. */
const MOST_AT_ONCE = 3;

function isReview(match: MatchRecord, seat: Seat): SQL | undefined {
  return and(eq(reviews.matchId, match.id), eq(reviews.seat, seat));
}

/** A piece at a time, so that deals, hints and bots get the workers in between. */
async function compute({ db, pool, clock }: Runtime, match: MatchRecord, seat: Seat): Promise<void> {
  const { mode, seed } = match;
  const { start, rest: log } = await readLog(db, match);
  const pieces = await pool.run("planReview", { mode, seed, start, log, seat });
  const findings: unknown[] = [];
  for (const piece of pieces) {
    findings.push(await pool.run("examine", { mode, piece }));
    const progress = findings.length / pieces.length;
    await db
      .update(reviews)
      .set({ progress, workedAt: await clock.now() })
      .where(isReview(match, seat));
  }
  const result = await pool.run("conclude", { mode, findings });
  await db.update(reviews).set({ result }).where(isReview(match, seat));
}

/** True for the one caller, in whichever process, who is to compute it. */
async function claim({ db, clock }: Runtime, match: MatchRecord, seat: Seat): Promise<boolean> {
  const fresh = { progress: 0, workedAt: await clock.now() };
  const claimed = await db
    .insert(reviews)
    .values({ matchId: match.id, seat, ...fresh })
    .onConflictDoUpdate({
      target: [reviews.matchId, reviews.seat],
      set: fresh,
      setWhere: and(isNull(reviews.result), lt(reviews.workedAt, fresh.workedAt - ABANDONED_MS)),
    })
    .returning({ seat: reviews.seat });
  return claimed.length > 0;
}

/** The first call starts the review, and each tells how far it is. */
export async function review(runtime: Runtime, player: Player | null, id: string, asked?: Seat): Promise<ReviewState> {
  const { db, tasks } = runtime;
  const match = await loadFinished(db, player, id);
  const seat = asked ?? seatsOf(match, player).at(0) ?? 0;
  if (!modeOf(match.mode).review) throw refused("no-advice", "This game has no review.");
  if (seat >= match.seats.length) throw refused("bad-input", "The match has no such seat.");
  const stored = (await db.select().from(reviews).where(isReview(match, seat))).at(0);
  if (stored && stored.result !== null) return { status: "done", review: stored.result };
  if (tasks.count("review") < MOST_AT_ONCE) {
    tasks.start("review", async () => {
      if (await claim(runtime, match, seat)) await compute(runtime, match, seat);
    });
  }
  return { status: "running", progress: stored?.progress ?? 0 };
}
