import { createHash, randomBytes } from "node:crypto";
import { draws } from "@/games/random";
import { generate } from "@/games/sudoku/engine/generate";
import { grade } from "@/games/sudoku/engine/grade";
import { solve } from "@/games/sudoku/engine/solve";
import type { Grid } from "@/games/sudoku/grid";
import type { Level } from "@/games/sudoku/levels";
import { clashingGivens, flawOf } from "@/games/sudoku/reader/flaws";
import type { Found } from "@/games/sudoku/reader/found";
import { MOST_BYTES, NO_PUZZLE, PuzzleReader } from "@/games/sudoku/reader/reader";
import { readLines } from "./input";
import { print, progressLine } from "./output";

interface Style {
  json: boolean;
  grading: boolean;
}

const UNGRADED = { level: null, rating: null, techniques: [] };

async function* puzzlesIn(file: string | undefined): AsyncGenerator<Found> {
  const reader = new PuzzleReader();
  for await (const lines of readLines(file, MOST_BYTES)) yield* lines.flatMap((line) => reader.read(line));
  yield* reader.end();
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
export async function report(file: string | undefined, style: Style): Promise<void> {
  const progress = progressLine();
  let count = 0;

  function complain(place: string, message: string): void {
    progress.clear();
    console.error(`parlor: ${place}: ${message}`);
    process.exitCode = 1;
  }

  for await (const { place, grid, fault } of puzzlesIn(file)) {
    count++;
    if (!grid) {
      complain(place, fault);
      continue;
    }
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
