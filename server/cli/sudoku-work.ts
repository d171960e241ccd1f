import { createHash, randomBytes } from "node:crypto";
import { draws } from "@/games/random";
import { generate } from "@/games/sudoku/engine/generate";
import { grade } from "@/games/sudoku/engine/grade";
import { solve } from "@/games/sudoku/engine/solve";
import type { Grid } from "@/games/sudoku/grid";
import type { Level } from "@/games/sudoku/levels";
import { clashingGivens, flawOf } from "@/games/sudoku/reader/flaws";
import { identityOf, type Column, type Found, type Place, type Remark } from "@/games/sudoku/reader/found";
import { MOST_BYTES, NO_PUZZLE, PuzzleReader } from "@/games/sudoku/reader/reader";
import { english } from "@/messages/english";
import type { Phrase } from "@/messages/phrase";
import { readLines } from "./input";
import { print, progressLine } from "./output";

interface OutputStyle {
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

/**
 * A large file often has one fault on every line, and formatting a message takes as long as reading a line. So the
 * latest text is kept, and the command words the place itself.
 */
let latest = { identity: "", text: "" };

function placed({ first, last, grid }: Place, said: Phrase): string {
  const identity = identityOf(said);
  if (identity !== latest.identity) latest = { identity, text: english.phrase(said) };
  const lines = first === last ? `Line ${first}` : `Lines ${first} to ${last}`;
  return `${lines}${grid === undefined ? "" : `, grid ${grid}`}: ${latest.text}`;
}

function columnAdvice(columns: Column[]): string {
  const names = columns.map(({ number, name }) => (name ? `${number} (“${name}”)` : number));
  return columns.length === 0 ? "" : ` Choose with --column: ${english.list(names, "or")}.`;
}

function resultLine(
  grid: Grid,
  place: Place,
  { solutions, solution }: ReturnType<typeof solve>,
  { json, grading }: OutputStyle,
): string {
  const graded = grading && solution ? grade(grid) : null;
  if (json) {
    const solved = { puzzle: grid.join(""), solutions, solution: solution?.join("") ?? null };
    return JSON.stringify(grading ? { ...solved, ...(graded ?? UNGRADED) } : solved);
  }
  if (graded) return `${grid.join("")} ${graded.level} ${graded.rating.toFixed(1)} ${graded.techniques.join(", ")}`;
  if (solution) return solution.join("");
  const flaw = flawOf(grid);
  if (!flaw) throw new Error("A puzzle without one solution must have a flaw.");
  return placed(place, flaw.phrase);
}

/** A puzzle that cannot be read, or whose givens clash, is an error, but does not stop those after it. */
export async function report(file: string | undefined, style: OutputStyle, column?: string): Promise<void> {
  const progress = progressLine();
  let count = 0;

  function say(place: Place, said: Phrase, columns: Column[] = []): void {
    progress.clear();
    console.error(`parlor: ${placed(place, said)}${columnAdvice(columns)}`);
  }

  function complain(place: Place, said: Phrase, columns?: Column[]): void {
    say(place, said, columns);
    process.exitCode = 1;
  }

  for await (const found of puzzlesIn(file, column)) {
    const { place } = found;
    if ("remark" in found) {
      say(place, found.remark, found.columns);
      continue;
    }
    count++;
    if (!found.grid) {
      complain(place, found.fault, found.columns);
      continue;
    }
    const { grid, note } = found;
    if (note) say(place, note);
    const answer = solve(grid);
    const clash = answer.solutions === 0 && clashingGivens(grid);
    if (clash) complain(place, clash.phrase);
    if (!clash || style.json) await print(resultLine(grid, place, answer, style));
    progress.show(`${count} puzzles`);
  }
  progress.clear();
  if (count === 0) throw new Error(english.phrase(NO_PUZZLE));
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
