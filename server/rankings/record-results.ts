import { and, eq, inArray } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { dailyTries, ratings, results } from "@/db/schema";
import type { Earned, MatchOutcome, SeatResult } from "@/db/schema/documents";
import { dailyBoardId, OVERALL, overallPoints } from "@/games/boards";
import type { Placing, Seat } from "@/games/contract";
import { modeOf } from "@/games/registry";
import { isListed, lockUsers } from "../accounts/find";
import { userIdsOf, type MatchRecord } from "../matches/record";
import { enterResult } from "./entries";
import { NEW_RATING, rateByPlace, type Rating } from "./glicko";
import { addToTotals } from "./totals";

interface Rated {
  board: string;
  before: Rating;
  after: Rating;
}

/** By seat, and empty unless the match is rated. Then every seat has a user of its own. */
async function rate(tx: Db, match: MatchRecord, placings: Placing[]): Promise<Rated[]> {
  const board = modeOf(match.mode).boards.find(({ keep }) => keep === "rating");
  if (!board || match.unranked !== null) return [];
  const userIds = userIdsOf(match);
  const stored = await tx
    .select()
    .from(ratings)
    .where(and(eq(ratings.mode, match.mode), inArray(ratings.userId, userIds)));
  const before = userIds.map((id) => stored.find(({ userId }) => userId === id) ?? NEW_RATING);
  const places = placings.map(({ place }) => place);
  return rateByPlace(before, places).map((after, seat) => ({ board: board.id, before: before[seat], after }));
}

function earnedBy(match: MatchRecord, placings: Placing[], seat: Seat, rated: Rated | undefined): Earned[] {
  if (match.unranked !== null) return [];
  const { entries } = placings[seat];
  const { daily } = match;
  const points = overallPoints(placings[seat], placings);
  return [
    // Others may have told of a daily's deal, so it stays off the ordinary tables.
    ...(daily ? entries.slice(0, 1).map((entry) => ({ ...entry, board: dailyBoardId(match.mode, daily) })) : entries),
    // Between equal ratings, the surer one ranks first.
    ...(rated ? [{ board: rated.board, value: rated.after.rating, tiebreak: rated.after.deviation }] : []),
    ...(points > 0 ? [{ board: OVERALL.id, value: points, tiebreak: 0 }] : []),
  ];
}

/** Writes the results, ratings and ranking entries of a match that was played out, in the transaction that ends it. */
export async function recordResults(
  tx: Db,
  match: MatchRecord,
  isPresent: (userId: number) => boolean,
): Promise<MatchOutcome> {
  const mode = modeOf(match.mode);
  const placings = mode.outcome(match.state)?.placings;
  if (!placings) throw new Error(`Match ${match.id} has no outcome to record.`);
  const standings = mode.standings(match.state);
  const ranked = match.unranked === null;
  const accounts = await lockUsers(tx, userIdsOf(match));
  const changes = await rate(tx, match, placings);

  const seatResults: SeatResult[] = [];
  for (const [seat, placing] of placings.entries()) {
    const { place, won, figures, suspect } = placing;
    const { score, usedMs } = standings[seat];
    const rated = changes.at(seat);
    const rating = rated ? { before: rated.before.rating, after: rated.after.rating } : null;
    const seatResult: SeatResult = { place, won, score, usedMs, rating, bests: [] };
    seatResults.push(seatResult);
    const user = accounts.find(({ id }) => id === match.seats[seat].userId);
    if (!user || user.kind === "deleted" || match.seats[seat].local || placing.practice) continue;

    const { id: userId } = user;
    const [result] = await tx
      .insert(results)
      .values({
        userId,
        matchId: match.id,
        seat,
        mode: mode.id,
        ranked,
        place,
        won,
        score,
        figures,
        ratingBefore: rating?.before,
        ratingAfter: rating?.after,
        earned: earnedBy(match, placings, seat, rated),
        suspect: ranked ? suspect : null,
        unseen: accounts.length > 1 && !isPresent(userId),
      })
      .returning();
    if (rated) {
      await tx
        .insert(ratings)
        .values({ userId, mode: mode.id, ...rated.after })
        .onConflictDoUpdate({ target: [ratings.userId, ratings.mode], set: rated.after });
    }
    if (match.daily && placing.entries.length > 0) {
      await tx
        .update(dailyTries)
        .set({ completed: true })
        .where(and(eq(dailyTries.userId, userId), eq(dailyTries.matchId, match.id)));
    }
    await addToTotals(tx, { userId, game: mode.game }, placing, ranked);
    seatResult.bests = await enterResult(tx, { userId, listed: isListed(user) }, result);
  }
  return { reason: "played", ranked, results: seatResults };
}
