import { and, eq, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connect";
import { matches, rankingEntries, users } from "@/db/schema";
import type { RankingBoard } from "@/games/contract";
import { findBoard, modeOf } from "@/games/registry";
import type { Player } from "../accounts/player";
import { refused } from "../errors";
import type { Runtime } from "../runtime";
import { bestEntry, RANK_ORDER, type StoredEntry } from "./entries";
import { isProvisional } from "./glicko";

export interface RankingRow {
  rank: number;
  name: string;
  mine: boolean;
  value: number;
  tiebreak: number;
  provisional: boolean;
  /** The options of the match that made the entry. */
  summary: string;
  achievedAt: string;
}

export interface RankingPage {
  board: RankingBoard;
  rows: RankingRow[];
  nextCursor: string | null;
  /** The viewer's best row, on whichever page it is. */
  mine: RankingRow | null;
}

type Position = Pick<StoredEntry, "sortKey" | "tiebreak" | "id">;

const cursorFields = z.tuple([z.int().min(0), z.number(), z.number(), z.int()]);

/** A cursor is the last row's rank and position. */
function readCursor(cursor: string): Position & { rank: number } {
  const fields = cursorFields.safeParse(cursor.split("_").map(Number));
  if (!fields.success) throw refused("bad-input", "That is not a page of this ranking.");
  const [rank, sortKey, tiebreak, id] = fields.data;
  return { rank, sortKey, tiebreak, id };
}

function compared(operator: "<" | ">", { sortKey, tiebreak, id }: Position): SQL {
  return sql`(${sql.join(RANK_ORDER, sql`, `)}) ${sql.raw(operator)} (${sortKey}::float8, ${tiebreak}::float8, ${id}::bigint)`;
}

async function selectRows(
  db: Db,
  board: RankingBoard,
  viewer: Player | null,
  where: SQL | undefined,
  { ahead, limit }: { ahead: number; limit: number },
): Promise<{ row: RankingRow; cursor: string }[]> {
  const found = await db
    .select({ entry: rankingEntries, name: users.name, mode: matches.mode, options: matches.options })
    .from(rankingEntries)
    .innerJoin(users, eq(users.id, rankingEntries.userId))
    .innerJoin(matches, eq(matches.id, rankingEntries.matchId))
    .where(and(eq(rankingEntries.board, board.id), where))
    .orderBy(...RANK_ORDER)
    .limit(limit);
  return found.map(({ entry, name, mode, options }, index) => ({
    cursor: [ahead + index + 1, entry.sortKey, entry.tiebreak, entry.id].join("_"),
    row: {
      rank: ahead + index + 1,
      name,
      mine: entry.userId === viewer?.id,
      value: entry.value,
      tiebreak: entry.tiebreak,
      provisional: board.keep === "rating" && isProvisional(entry.tiebreak),
      summary: modeOf(mode).describe(options),
      achievedAt: entry.achievedAt.toISOString(),
    },
  }));
}

/** A player's best row on a board. */
export async function rowOf(db: Db, board: RankingBoard, player: Player): Promise<RankingRow | null> {
  const best = await bestEntry(db, board.id, player.id);
  if (!best) return null;
  const ahead = await db.$count(rankingEntries, and(eq(rankingEntries.board, board.id), compared("<", best)));
  const found = await selectRows(db, board, player, eq(rankingEntries.id, best.id), { ahead, limit: 1 });
  return found.at(0)?.row ?? null;
}

export async function listRanking(
  { db }: Runtime,
  viewer: Player | null,
  page: { board: string; cursor?: string | null; limit: number },
): Promise<RankingPage> {
  const board = findBoard(page.board);
  if (!board) throw refused("unknown-board");
  const last = page.cursor ? readCursor(page.cursor) : undefined;
  const found = await selectRows(db, board, viewer, last && compared(">", last), {
    ahead: last?.rank ?? 0,
    limit: page.limit + 1,
  });
  return {
    board,
    rows: found.slice(0, page.limit).map(({ row }) => row),
    nextCursor: found.length > page.limit ? found[page.limit - 1].cursor : null,
    mine: viewer && (await rowOf(db, board, viewer)),
  };
}
