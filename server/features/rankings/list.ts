import { and, eq, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connect";
import { matches, rankingEntries, results, users } from "@/db/schema";
import type { Leaderboard } from "@/games/contract";
import { findLeaderboard, type Period } from "@/games/leaderboards";
import { phrase } from "@/messages/phrase";
import { refused } from "@/server/base/errors";
import { isOpenToAll } from "@/server/core/matches/commands/access";
import { summaryOf, type Summary } from "@/server/core/matches/queries/describe";
import type { Runtime } from "@/server/core/runtime";
import type { Player } from "@/server/core/users/player";
import { bestEntries, isOn, RANK_ORDER, type LeaderboardPeriod } from "./entries";
import { isProvisional } from "./glicko";
import { periodKey } from "./periods";
import { behind, LISTED, ranksOf, sharesRanks, type Position } from "./rank";
import { currentRatings } from "./ratings";
import { showLeaderboard, type ShownLeaderboard } from "./shown";

/** Its summary is of the match that made the entry. */
export interface RankingRow extends Summary {
  /** Null for the viewer's own row where that is too far down to count. */
  rank: number | null;
  name: string;
  mine: boolean;
  /** False for a guest's own row, whose rank is the one that it would take. */
  listed: boolean;
  value: number;
  tiebreak: number;
  provisional: boolean;
  /** That match, where the viewer may see it. */
  matchId: string | null;
  achievedAt: string;
}

export interface RankingPage {
  board: ShownLeaderboard;
  rows: RankingRow[];
  nextCursor: string | null;
  /** The viewer's best row, on whichever page it is. */
  mine: RankingRow | null;
}

const cursorFields = z.tuple([z.int().min(0), z.number(), z.number(), z.int(), z.int().min(1).optional()]);

/** A cursor is the number of rows so far and the last one's position, and then its rank if that is shared. */
function readCursor(cursor: string): Position & { ahead: number; rank: number } {
  const fields = cursorFields.safeParse(cursor.split("_").map(Number));
  if (!fields.success) throw refused("bad-input", phrase("refusals.ranking.badCursor"));
  const [ahead, sortKey, tiebreak, resultId, rank = ahead] = fields.data;
  return { ahead, rank, sortKey, tiebreak, resultId };
}

async function selectRows(
  db: Db,
  board: Leaderboard,
  viewer: Player | null,
  where: SQL | undefined,
  limit: number,
): Promise<{ row: Omit<RankingRow, "rank">; position: Position }[]> {
  const { id, mode, options, policy } = matches;
  const found = await db
    .select({
      entry: rankingEntries,
      name: users.name,
      at: results.finishedAt,
      match: { id, mode, options, policy },
    })
    .from(rankingEntries)
    .innerJoin(users, eq(users.id, rankingEntries.userId))
    .innerJoin(results, eq(results.id, rankingEntries.resultId))
    .innerJoin(matches, eq(matches.id, results.matchId))
    .where(where)
    .orderBy(...RANK_ORDER)
    .limit(limit);
  const rated = board.keep === "rating" && found.length > 0;
  const userIds = found.map(({ entry }) => entry.userId);
  const ratingOf = rated ? await currentRatings(db, found[0].match.mode, userIds) : null;
  return found.map(({ entry, name, at, match }) => {
    const mine = entry.userId === viewer?.id;
    const row = {
      name,
      mine,
      listed: entry.listed,
      value: entry.value,
      tiebreak: entry.tiebreak,
      provisional: ratingOf !== null && isProvisional(ratingOf(entry.userId).deviation),
      ...summaryOf(match),
      matchId: mine || isOpenToAll(match) ? match.id : null,
      achievedAt: at.toISOString(),
    };
    return { row, position: entry };
  });
}

async function ownRow(
  db: Db,
  board: Leaderboard,
  ranking: LeaderboardPeriod,
  player: Player,
): Promise<RankingRow | null> {
  const best = (await bestEntries(db, player.id, [ranking])).at(0);
  if (!best) return null;
  const [[rank], found] = await Promise.all([
    ranksOf(db, [best]),
    selectRows(db, board, player, and(isOn(ranking), eq(rankingEntries.resultId, best.resultId)), 1),
  ]);
  return found.length > 0 ? { ...found[0].row, rank } : null;
}

export async function listRanking(
  { db }: Runtime,
  viewer: Player | null,
  page: { board: string; period: Period; cursor?: string | null; limit: number },
): Promise<RankingPage> {
  const board = findLeaderboard(page.board);
  if (!board) throw refused("unknown-board");
  const ranking = { board: board.id, period: periodKey(board.id, page.period) };
  const last = page.cursor ? readCursor(page.cursor) : undefined;
  const ahead = last?.ahead ?? 0;
  const [found, mine] = await Promise.all([
    selectRows(db, board, viewer, and(isOn(ranking), LISTED, last && behind(last)), page.limit + 1),
    viewer && ownRow(db, board, ranking, viewer),
  ]);
  let above: (Position & { rank: number }) | undefined = last;
  const rows = found.slice(0, page.limit).map(({ row, position }, index) => {
    const rank = sharesRanks(board) && above?.sortKey === position.sortKey ? above.rank : ahead + index + 1;
    above = { ...position, rank };
    return { rank, ...row };
  });
  const end = found.length > page.limit && above;
  const count = ahead + page.limit;
  return {
    board: showLeaderboard(board),
    rows,
    nextCursor: end
      ? [count, end.sortKey, end.tiebreak, end.resultId, ...(end.rank === count ? [] : [end.rank])].join("_")
      : null,
    mine,
  };
}
