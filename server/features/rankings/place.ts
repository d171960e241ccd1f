import { and, eq } from "drizzle-orm";
import { results } from "@/db/schema";
import { findBoard } from "@/games/leaderboards";
import type { Runtime } from "@/server/core/runtime";
import type { Player } from "@/server/core/users/player";
import { sortKeyOf } from "./entries";
import { ranksOf } from "./rank";

/** The all-time places that the player's score in a match has, or for a guest would have, on the tables of scores. */
export async function placesOf(
  { db }: Runtime,
  player: Player,
  matchId: string,
): Promise<{ board: string; title: string; rank: number | null }[]> {
  const found = await db
    .select()
    .from(results)
    .where(and(eq(results.matchId, matchId), eq(results.userId, player.id)));
  const scores = found.flatMap(({ id, earned }) =>
    earned.flatMap((entry) => {
      const board = findBoard(entry.board);
      if (board?.keep !== "every" && board?.keep !== "best") return [];
      return { ...entry, title: board.title, period: "all", sortKey: sortKeyOf(board, entry.value), resultId: id };
    }),
  );
  const ranks = await ranksOf(db, scores);
  return scores.map(({ board, title }, index) => ({ board, title, rank: ranks[index] }));
}
