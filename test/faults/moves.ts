import { DIRECTIONS } from "../../games/2048/board";
import { pick } from "../../games/random";
import { solve } from "../../games/sudoku/engine/solve";

/** For each game, a move that is usually legal, from a player's view. */
export const MOVES = {
  sudoku({ cells }, random) {
    const cell = pick(
      cells.flatMap((digit, index) => (digit === 0 ? [index] : [])),
      random,
    );
    return { type: "place", cell: cell ?? 0, digit: solve(cells).solution?.[cell] ?? 1 };
  },
  2048: (_, random) => ({ type: "slide", direction: pick(DIRECTIONS, random) }),
  snakes: () => ({ type: "roll" }),
};
