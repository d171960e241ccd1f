import { and, eq } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { rankingEntries } from "@/db/schema";
import type { PersonalBest } from "@/db/schema/documents";
import type { RankingBoard, RankingEntry } from "@/games/contract";

export type StoredEntry = typeof rankingEntries.$inferSelect;

export const RANK_ORDER = [rankingEntries.sortKey, rankingEntries.tiebreak, rankingEntries.id];

export async function bestEntry(db: Db, board: string, userId: number): Promise<StoredEntry | undefined> {
  const found = await db
    .select()
    .from(rankingEntries)
    .where(and(eq(rankingEntries.userId, userId), eq(rankingEntries.board, board)))
    .orderBy(...RANK_ORDER)
    .limit(1);
  return found.at(0);
}

/** Adds an entry as its board asks, and tells if it is a personal best. The caller holds the player's lock. */
export async function addEntry(
  tx: Db,
  board: RankingBoard,
  entry: Omit<RankingEntry, "board"> & { userId: number; matchId: string },
): Promise<PersonalBest | null> {
  const { userId, matchId, tiebreak } = entry;
  const old = await bestEntry(tx, board.id, userId);
  const value = entry.value + (board.keep === "sum" ? (old?.value ?? 0) : 0);
  const sortKey = board.order === "high" ? -value : value;
  const better = !old || sortKey < old.sortKey;
  if (board.keep === "best" && !better && !(sortKey === old.sortKey && tiebreak < old.tiebreak)) return null;

  if (old && board.keep !== "every") await tx.delete(rankingEntries).where(eq(rankingEntries.id, old.id));
  await tx.insert(rankingEntries).values({ board: board.id, userId, matchId, value, sortKey, tiebreak });
  const isScore = board.keep === "every" || board.keep === "best";
  return isScore && better ? { board: board.id, value, previous: old?.value ?? null } : null;
}
