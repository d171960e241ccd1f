import type { Budget } from "../../budget";
import { emptyCells, type Grid } from "../grid";
import type { Level } from "../levels";
import { boardOf } from "./board";
import { PATTERNS, walk } from "./ladder";

export interface Grade {
  level: Level;
  rating: number;
  /** Each technique used, once, easiest first. */
  techniques: string[];
}

export function levelAt(rating: number): Level {
  if (rating < 1.5) return "easy";
  if (rating < 2.5) return "medium";
  if (rating < 5.0) return "hard";
  return "diabolical";
}

/**
 * Solves as a person does, easiest step first, and rates the puzzle by its hardest step on Sukaku Explainer's scale.
 * The puzzle must have exactly one solution.
 */
export function grade(puzzle: Grid): Grade {
  const steps = [...walk(boardOf(puzzle))].sort((a, b) => a.rating - b.rating);
  const rating = steps.at(-1)?.rating ?? 0;
  return { level: levelAt(rating), rating, techniques: [...new Set(steps.map(({ technique }) => technique))] };
}

/** The level that `grade` gives, without the search for chains, which only tell one diabolical puzzle from another. */
export function levelOf(puzzle: Grid, budget?: Budget): Level {
  const steps = [...walk(boardOf(puzzle), PATTERNS, budget)];
  const finished = steps.filter(({ places }) => places).length === emptyCells(puzzle).length;
  return finished ? levelAt(Math.max(0, ...steps.map(({ rating }) => rating))) : "diabolical";
}
