import { phrase } from "@/messages/phrase";
import { Budget } from "../../budget";
import { accept, refuse, type Result } from "../../contract";
import { MOST_GUESSES } from "../engine/solve";
import type { Grid } from "../grid";
import { flawOf } from "./flaws";
import { atPlace, faulty, type Found } from "./found";
import { NO_PUZZLE, readFile } from "./reader";

/** For a caller with nowhere to show a doubt: a grid that has one is refused with it. */
export function readPuzzles(text: string): Found[] {
  return readFile(text).found.map((found) =>
    found.grid && found.note
      ? faulty(found.place, phrase("sudoku.import.faults.doubted", { note: found.note }))
      : found,
  );
}

/** The one playable puzzle in a text of any form. The solver has a budget, since anyone may send a text to the server. */
export function readOnePuzzle(text: string): Result<Grid> {
  const grids: Grid[] = [];
  for (const { grid, place, fault } of readPuzzles(text)) {
    if (!grid) return refuse("bad-puzzle", atPlace(place, fault));
    grids.push(grid);
  }
  if (grids.length === 0) return refuse("bad-puzzle", NO_PUZZLE);
  if (grids.length > 1)
    return refuse("several-puzzles", phrase("sudoku.import.faults.severalPuzzles", { count: grids.length }));
  const flaw = flawOf(grids[0], new Budget(MOST_GUESSES));
  return flaw ? refuse("bad-puzzle", flaw.phrase) : accept(grids[0]);
}
