/** Expectimax on an array of ranks, for any size and any tile. */
import { DIRECTIONS, slidingLines } from "../board";
import { evaluateBoard } from "./evaluate";
import type { Limits, Searched } from "./search";

/** Null if nothing shifts. */
export function slid(ranks: number[], lines: number[][]): number[] | null {
  const after = ranks.slice();
  let moved = false;
  for (const line of lines) {
    let placed = 0;
    let open = 0;
    for (const from of line) {
      const rank = ranks[from];
      if (rank === 0) continue;
      const merges = rank === open;
      const to = merges ? line[placed - 1] : line[placed++];
      after[from] = 0;
      after[to] = merges ? rank + 1 : rank;
      open = merges ? 0 : rank;
      moved ||= to !== from;
    }
  }
  return moved ? after : null;
}

export function searchPlain(start: number[], { depth, rarest, mostWork, foursInTen, lost }: Limits): Searched {
  const size = Math.sqrt(start.length);
  const ways = DIRECTIONS.map((direction) => slidingLines(size, direction));
  const known = new Map<string, number>();
  let work = 0;

  function bestSlide(ranks: number[], left: number, rarity: number): number {
    let best = -Infinity;
    for (const lines of ways) {
      const after = slid(ranks, lines);
      if (after) best = Math.max(best, expected(after, left, rarity));
    }
    return best === -Infinity ? lost : best;
  }

  function expected(ranks: number[], left: number, rarity: number): number {
    if (++work > mostWork || left === 0 || rarity > rarest) return evaluateBoard(ranks, size);
    const key = String.fromCharCode(left, ...ranks);
    const seen = known.get(key);
    if (seen !== undefined) return seen;
    const empty = ranks.filter((rank) => rank === 0).length;
    let total = 0;
    for (let cell = 0; cell < ranks.length; cell++) {
      if (ranks[cell] !== 0) continue;
      total += (10 - foursInTen) * bestSlide(ranks.with(cell, 1), left - 1, rarity * empty);
      if (foursInTen > 0) total += foursInTen * bestSlide(ranks.with(cell, 2), left - 1, rarity * empty * 10);
    }
    const evaluation = Math.floor(total / (10 * empty));
    known.set(key, evaluation);
    return evaluation;
  }

  const evaluations = ways.map((lines) => {
    const after = slid(start, lines);
    return after && expected(after, depth, 1);
  });
  return { evaluations, work };
}
