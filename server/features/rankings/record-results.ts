import { and, eq } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { dailyTries, ratings, results } from "@/db/schema";
import type { Earned, SeatResult } from "@/db/schema/documents";
import type { Placing, Seat } from "@/games/contract";
import { dailyBoardId, OVERALL, overallPoints } from "@/games/leaderboards";
import { modeOf } from "@/games/registry";
import { userIdsOf, type MatchRecord } from "@/server/core/matches/storage/record";
import { isListed, lockUsers } from "@/server/core/users/find";
import { enterResult } from "./entries";
import { judgeMeeting, movesOf, recentParts } from "./farming";
import { rateByPlace, type Rating } from "./glicko";
import { currentRatings } from "./ratings";
import { addToTotals } from "./totals";

interface Rated {
  board: string;
  before: Rating;
  after: Rating;
}

/** What a match is worth to one seat. */
interface Worth {
  /** Why it is unranked for the seat, or null. */
  unranked: string | null;
  /** The seats that count for it. */
  rivals: Seat[];
  suspect?: string;
}

/** By seat. In a ranked match every seat has a user of its own. */
async function worthOf(tx: Db, match: MatchRecord, placings: Placing[]): Promise<Worth[]> {
  const { unranked, lastSeqs } = match;
  if (unranked !== null || placings.length === 1) return placings.map(() => ({ unranked, rivals: [] }));
  const userIds = userIdsOf(match);
  const past = await recentParts(tx, userIds);
  const parts = userIds.map((userId, seat) => ({ userId, won: placings[seat].won, ...movesOf(lastSeqs, seat) }));
  return parts.map((part) => {
    const meetings = parts.flatMap((other, seat) =>
      other === part ? [] : { seat, ...judgeMeeting(past, part, other) },
    );
    const rivals = meetings.filter((meeting) => !meeting.unranked).map(({ seat }) => seat);
    return {
      unranked: rivals.length > 0 ? null : (meetings[0].unranked ?? null),
      rivals,
      suspect: part.won ? meetings.find(({ suspect }) => suspect)?.suspect : undefined,
    };
  });
}

/** By seat, and nothing for a seat that is not rated. */
async function rate(tx: Db, match: MatchRecord, placings: Placing[], worth: Worth[]): Promise<(Rated | undefined)[]> {
  const board = modeOf(match.mode).boards.find(({ keep }) => keep === "rating");
  if (!board || match.unranked !== null) return [];
  const userIds = userIdsOf(match);
  const ratingOf = await currentRatings(tx, match.mode, userIds);
  const placed = userIds.map((userId, seat) => ({ ...ratingOf(userId), place: placings[seat].place }));
  return worth.map(({ rivals }, seat) => {
    const met = rivals.map((rival) => placed[rival]);
    return met.length === 0
      ? undefined
      : { board: board.id, before: placed[seat], after: rateByPlace(placed[seat], met) };
  });
}

function earnedBy(
  match: MatchRecord,
  placings: Placing[],
  seat: Seat,
  worth: Worth,
  rated: Rated | undefined,
): Earned[] {
  if (worth.unranked !== null) return [];
  const { entries } = placings[seat];
  const { daily } = match;
  const points = overallPoints(
    placings[seat],
    worth.rivals.map((rival) => placings[rival]),
  );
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
): Promise<Pick<MatchRecord, "outcome" | "unranked">> {
  const mode = modeOf(match.mode);
  const placings = mode.outcome(match.state)?.placings;
  if (!placings) throw new Error(`Match ${match.id} has no outcome to record.`);
  const standings = mode.standings(match.state);
  const accounts = await lockUsers(tx, userIdsOf(match));
  const worth = await worthOf(tx, match, placings);
  const changes = await rate(tx, match, placings, worth);

  const seatResults: SeatResult[] = [];
  for (const [seat, placing] of placings.entries()) {
    const { place, won, figures, suspect } = placing;
    const { score, usedMs } = standings[seat];
    const ranked = worth[seat].unranked === null;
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
        earned: earnedBy(match, placings, seat, worth[seat], rated),
        suspect: ranked ? (suspect ?? worth[seat].suspect) : null,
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
  const unranked = worth.every((seat) => seat.unranked !== null) ? worth[0].unranked : null;
  return { unranked, outcome: { reason: "played", ranked: unranked === null, results: seatResults } };
}
