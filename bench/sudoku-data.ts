import { existsSync, readFileSync } from "node:fs";

const folder = new URL("../../shared/data/sudoku/", import.meta.url);

/** The lines of a file of reference puzzles. They are not part of the project, so without them there is no run. */
export function referenceLines(file: string): string[] {
  if (!existsSync(folder)) {
    console.log("Skipped: the reference puzzles in ../shared/data/sudoku are absent.");
    process.exit(0);
  }
  return readFileSync(new URL(file, folder), "utf8").split("\n").filter(Boolean);
}

export function cellsOf(line: string): number[] {
  return [...line.slice(0, 81)].map((cell) => Number(cell) || 0);
}
