import type { Grid } from "../grid";
import type { Level } from "../levels";
import { boardOf } from "./board";
import { easiestStep } from "./ladder";
import { afterStep } from "./step";

/**
 * What a puzzle needs once every technique here has failed. The rating is a lower bound, the top of the ladder: the
 * true one may be anywhere from there to about 12.
 */
const BEYOND_THE_LADDER = { technique: "chains", rating: 5.4 };

function levelOf(rating: number): Level {
  if (rating < 1.5) return "easy";
  if (rating < 2.5) return "medium";
  if (rating < 5.0) return "hard";
  return "diabolical";
}

/**
 * Solves as a person does, easiest step first, and rates the puzzle by its hardest step on Sukaku Explainer's scale.
 * `techniques` names each technique used once, easiest first. The puzzle must have exactly one solution.
 */
export function grade(puzzle: Grid): { level: Level; rating: number; techniques: string[] } {
  const used: { technique: string; rating: number }[] = [];
  let board = boardOf(puzzle);
  while (board.some((candidates) => candidates !== 0)) {
    const step = easiestStep(board);
    used.push(step ?? BEYOND_THE_LADDER);
    if (!step) break;
    board = afterStep(board, step);
  }
  used.sort((a, b) => a.rating - b.rating);
  const rating = used.at(-1)?.rating ?? 0;
  return { level: levelOf(rating), rating, techniques: [...new Set(used.map(({ technique }) => technique))] };
}
