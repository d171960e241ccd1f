import { createHash, randomBytes } from "node:crypto";
import { draws } from "@/games/random";
import { generate } from "@/games/sudoku/engine/generate";
import { grade } from "@/games/sudoku/engine/grade";
import { solve } from "@/games/sudoku/engine/solve";
import type { Grid } from "@/games/sudoku/grid";
import type { Level } from "@/games/sudoku/levels";
import { inWords } from "@/games/sudoku/names";
import { clashingGivens, flawOf } from "@/games/sudoku/reader/flaws";
import type { Found, Remark } from "@/games/sudoku/reader/found";
import { MOST_BYTES, NO_PUZZLE, PuzzleReader } from "@/games/sudoku/reader/reader";
import { readLines } from "./input";
import { print, progressLine } from "./output";

interface Style {
  json: boolean;
  grading: boolean;
}

const UNGRADED = { level: null, rating: null, techniques: [] };

async function* puzzlesIn(file: string | undefined, column?: string): AsyncGenerator<Found | Remark> {
  const reader = new PuzzleReader(column);
  // Whoever writes to standard input may wait for each answer.
  const prompt = file === undefined || file === "-";
  for await (const lines of readLines(file, MOST_BYTES)) yield* reader.read(lines, prompt);
  yield* reader.end();
}

function withColumns(message: string, { columns = [] }: Found | Remark): string {
  if (columns.length === 0) return message;
  const names = columns.map(({ number, name }) => (name ? `${number} (“${name}”)` : number));
  return `${message} Choose with --column: ${inWords(names, "or")}.`;
}

function resultLine(
  grid: Grid,
  place: string,
  { solutions, solution }: ReturnType<typeof solve>,
  { json, grading }: Style,
): string {
  const graded = grading && solution ? grade(grid) : null;
  if (json) {
    const solved = { puzzle: grid.join(""), solutions, solution: solution?.join("") ?? null };
    return JSON.stringify(grading ? { ...solved, ...(graded ?? UNGRADED) } : solved);
  }
  if (!solution) return `${place}: ${flawOf(grid)?.message}`;
  return graded
    ? `${grid.join("")} ${graded.level} ${graded.rating.toFixed(1)} ${graded.techniques.join(", ")}`
    : solution.join("");
}

/** A puzzle that cannot be read, or whose givens clash, is an error, but does not stop those after it. */
export async function report(file: string | undefined, style: Style, column?: string): Promise<void> {
  const progress = progressLine();
  let count = 0;

  function say(place: string, message: string): void {
    progress.clear();
    console.error(`parlor: ${place}: ${message}`);
  }

  function complain(place: string, message: string): void {
    say(place, message);
    process.exitCode = 1;
  }

  for await (const found of puzzlesIn(file, column)) {
    const { place } = found;
    if ("remark" in found) {
      say(place, withColumns(found.remark, found));
      continue;
    }
    count++;
    if (!found.grid) {
      complain(place, withColumns(found.fault, found));
      continue;
    }
    const { grid, note } = found;
    if (note) say(place, note);
    const answer = solve(grid);
    const clash = answer.solutions === 0 && clashingGivens(grid);
    if (clash) complain(place, clash.message);
    if (!clash || style.json) await print(resultLine(grid, place, answer, style));
    progress.show(`${count} puzzles`);
  }
  progress.clear();
  if (count === 0) throw new Error(NO_PUZZLE);
}

export async function makePuzzles({
  level,
  count,
  seed,
}: {
  level: Level;
  count: number;
  seed?: string;
}): Promise<void> {
  const key = (seed === undefined ? randomBytes(32) : createHash("sha256").update(seed).digest()).toString("hex");
  const progress = progressLine();
  for (let index = 0; index < count; index++) {
    await print(generate(level, draws(key, "puzzle", index)).puzzle.join(""));
    progress.show(`${index + 1} of ${count} puzzles`);
  }
  progress.clear();
}
