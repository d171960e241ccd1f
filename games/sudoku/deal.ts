import { z } from "zod";
import { attempt, Budget } from "../budget";
import type { Env } from "../contract";
import { schemaFault } from "../schema-fault";
import { generate } from "./engine/generate";
import { levelOf } from "./engine/grade";
import { MOST_WORK } from "./engine/ladder";
import { solve } from "./engine/solve";
import { gridOf } from "./grid";
import { LEVELS, type Level } from "./levels";
import { readOnePuzzle } from "./reader/one-puzzle";

const LONGEST_TEXT = 2000;

/** Any form of one playable puzzle, as its 81 digits. */
const importedPuzzle = z
  .string()
  .max(LONGEST_TEXT)
  .transform((text, context) => {
    const read = readOnePuzzle(text);
    if (read.ok) return read.value.join("");
    context.addIssue({ code: "custom", ...schemaFault(read.refusal.phrase) });
    return z.NEVER;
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
