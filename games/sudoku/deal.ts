import { z } from "zod";
import { attempt, Budget } from "../budget";
import type { Env } from "../contract";
import { generate } from "./engine/generate";
import { levelOf } from "./engine/grade";
import { MOST_WORK } from "./engine/ladder";
import { MOST_GUESSES, solve } from "./engine/solve";
import { gridOf } from "./grid";
import { LEVEL_NAMES, LEVELS, type Level } from "./levels";
import { flawOf } from "./reader/flaws";
import { NO_PUZZLE, readPuzzles } from "./reader/reader";

const LONGEST_TEXT = 2000;

/** Any form of one playable puzzle, as its 81 digits. */
const importedPuzzle = z
  .string()
  .max(LONGEST_TEXT)
  .transform((text, context) => {
    const found = readPuzzles(text);
    const object = (message: string): never => {
      context.addIssue({ code: "custom", message });
      return z.NEVER;
    };
    const unread = found.find(({ grid }) => !grid);
    if (found.length !== 1 && !unread)
      return object(found.length === 0 ? NO_PUZZLE : `That is ${found.length} puzzles. Give one.`);
    const { grid, fault, place } = unread ?? found[0];
    if (!grid) return object(`${place}: ${fault}`);
    const flaw = flawOf(grid, new Budget(MOST_GUESSES));
    return flaw ? object(flaw.message) : grid.join("");
  });

/** The options of every mode. Pass the whole through `graded`. */
export const puzzleOptions = { level: z.enum(LEVELS).default("easy"), puzzle: importedPuzzle.optional() };

export interface PuzzleOptions {
  level: Level;
  puzzle?: string;
}

/** An imported puzzle has its own level, whatever was asked. One that outlasts the grader's budget is of the hardest. */
export function graded<Options extends PuzzleOptions>(options: Options): Options {
  const { puzzle } = options;
  if (!puzzle) return options;
  return { ...options, level: attempt(() => levelOf(gridOf(puzzle), new Budget(MOST_WORK))) ?? "diabolical" };
}

export function describePuzzle({ level, puzzle }: PuzzleOptions): string {
  return `${LEVEL_NAMES[level]}${puzzle ? ", imported" : ""}`;
}

export function unrankedPuzzle({ puzzle }: PuzzleOptions): string | null {
  return puzzle ? "the puzzle is imported" : null;
}

export interface Dealt {
  level: Level;
  puzzle: number[];
  solution: number[];
}

export function dealPuzzle({ level, puzzle }: PuzzleOptions, env: Env): Dealt {
  if (!puzzle) return { level, ...generate(level, env.random("puzzle", 0)) };
  const { solution } = solve(gridOf(puzzle));
  if (!solution) throw new Error("An imported puzzle was dealt without being checked.");
  return { level, puzzle: gridOf(puzzle), solution };
}
