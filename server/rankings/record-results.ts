import { and, eq, inArray } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { ratings, results, users } from "@/db/schema";
import type { MatchOutcome, PersonalBest, RatingChange, SeatResult } from "@/db/schema/documents";
import type { Mode, RankingBoard, RankingEntry } from "@/games/contract";
import { modeOf } from "@/games/registry";
import type { MatchRecord } from "../matches/record";
import { addEntry } from "./entries";
import { NEW_RATING, rateByPlace } from "./glicko";

async function rate(tx: Db, match: MatchRecord, board: RankingBoard, places: number[]): Promise<RatingChange[]> {
  const { mode } = match;
  const userIds = match.seats.map(({ userId }) => userId);
  const stored = await tx
    .select()
    .from(ratings)
    .where(and(eq(ratings.mode, mode), inArray(ratings.userId, userIds)));
  const before = userIds.map((id) => stored.find(({ userId }) => userId === id) ?? NEW_RATING);
  const after = rateByPlace(before, places);
  for (const [seat, userId] of userIds.entries()) {
    const rating = after[seat];
    await tx
      .insert(ratings)
      .values({ userId, mode, ...rating })
      .onConflictDoUpdate({ target: [ratings.userId, ratings.mode], set: rating });
    // Between equal ratings, the surer one ranks first.
    await addEntry(tx, board, { userId, matchId: match.id, value: rating.rating, tiebreak: rating.deviation });
  }
  return after.map(({ rating }, seat) => ({ before: before[seat].rating, after: rating }));
}

async function enter(
  tx: Db,
  mode: Mode,
  earned: RankingEntry[],
  by: { userId: number; matchId: string },
): Promise<PersonalBest[]> {
  const bests: PersonalBest[] = [];
  for (const board of mode.boards) {
    const entry = earned.find((candidate) => candidate.board === board.id);
    const best = entry && (await addEntry(tx, board, { ...entry, ...by }));
    if (best) bests.push(best);
  }
  return bests;
}

/** Writes the results, ratings and ranking entries of a match that was played out, in the transaction that ends it. */
export async function recordResults(tx: Db, match: MatchRecord): Promise<MatchOutcome> {
  const mode = modeOf(match.mode);
  const outcome = mode.outcome(match.state);
  if (!outcome) throw new Error(`Match ${match.id} has no outcome to record.`);
  const { placings } = outcome;
  const ranked = !mode.unranked?.(match.options);
  const standings = mode.standings(match.state);

  // In id order, so that two matches that end together take turns and cannot deadlock.
  const userIds = match.seats.map(({ userId }) => userId);
  await tx
    .select({ id: users.id })
    .from(users)
    .where(inArray(users.id, userIds))
    .orderBy(users.id)
    .for("no key update");

  const ratingBoard = ranked ? mode.boards.find(({ keep }) => keep === "rating") : undefined;
  const changes = ratingBoard
    ? await rate(
        tx,
        match,
        ratingBoard,
        placings.map(({ place }) => place),
      )
    : [];

  const seatResults: SeatResult[] = [];
  for (const [seat, { place, won, entries, figures }] of placings.entries()) {
    const by = { userId: userIds[seat], matchId: match.id };
    const { score, usedMs } = standings[seat];
    const rating = changes.at(seat) ?? null;
    await tx.insert(results).values({
      ...by,
      seat,
      mode: mode.id,
      ranked,
      place,
      won,
      score,
      figures,
      ratingBefore: rating?.before,
      ratingAfter: rating?.after,
    });
    seatResults.push({ place, won, score, usedMs, rating, bests: ranked ? await enter(tx, mode, entries, by) : [] });
  }
  return { reason: "played", ranked, results: seatResults };
}
