import { BLANK } from "../grid";
import { cellName } from "../names";
import { strayIn } from "./lines";
import { fromCandidates, lostPuzzle } from "./notations";
import { refusalOf, sizeOf } from "./variants";

/** A column that the user can name as the puzzles'. Numbers start at 1. */
export interface Column {
  number: number;
  name: string;
}

interface Placed {
  /** Its lines, as "Line 3" or "Lines 3 to 11". */
  place: string;
  /** Where it is unclear which of these holds the puzzle. */
  columns?: Column[];
}

/** A grid, or why what stood there is not one. A `note` is a doubt about the grid, which the user must see. */
export type Found = Placed & ({ grid: number[]; fault: null; note?: string } | { grid: null; fault: string });

/** Something that was left out, and spoils no puzzle. */
export type Remark = Placed & { remark: string };

export const CANDIDATES =
  "This is a grid of candidates (pencil marks). Its cells with one candidate stand for the givens, though a player may have solved some of them.";

export function placeOf(first: number, last: number): string {
  return first === last ? `Line ${first}` : `Lines ${first} to ${last}`;
}

export function faulty(place: string, fault: string): Found {
  return { place, grid: null, fault };
}

export function noted(found: Found, note: string): Found {
  return found.grid ? { ...found, note } : found;
}

/** `odd` is the text that the first stray cell stands for, if that is not the cell itself. */
export function gridFrom(cells: string, place: string, odd?: string): Found {
  if (cells.length !== 81) {
    const singles = fromCandidates(cells);
    if (singles) return noted(gridFrom(singles, place), CANDIDATES);
    const size = sizeOf(cells);
    const known = size ? refusalOf(size) : lostPuzzle(cells);
    if (known) return faulty(place, known);
  }
  const stray = strayIn(cells);
  if (stray !== -1) {
    const where = cells.length === 81 ? cellName(stray) : `cell ${stray + 1}`;
    return faulty(
      place,
      `“${odd?.slice(0, 20) ?? cells[stray]}” at ${where} is neither a digit nor a blank. Write an empty cell as 0 or a dot.`,
    );
  }
  if (cells.length !== 81) {
    const gap = cells.length < 81 ? `${81 - cells.length} too few` : `${cells.length - 81} too many`;
    return faulty(place, `This puzzle has ${cells.length} cells, ${gap}. A puzzle has 81.`);
  }
  const grid = BLANK.slice();
  for (let cell = 0; cell < 81; cell++) {
    const digit = cells.charCodeAt(cell) - 48;
    if (digit > 0 && digit <= 9) grid[cell] = digit;
  }
  return { place, grid, fault: null };
}
