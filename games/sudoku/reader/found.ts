import { cellName } from "../names";
import { strayIn } from "./lines";

/** A grid, or why what stood there is not one. `place` is its lines, as "Line 3" or "Lines 3 to 11". */
export type Found = { place: string } & ({ grid: number[]; fault: null } | { grid: null; fault: string });

export function placeOf(first: number, last: number): string {
  return first === last ? `Line ${first}` : `Lines ${first} to ${last}`;
}

export function faulty(place: string, fault: string): Found {
  return { place, grid: null, fault };
}

/** `odd` is the text that the first stray cell stands for, if that is not the cell itself. */
export function gridFrom(cells: string, place: string, odd?: string): Found {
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
  return { place, grid: [...cells].map((cell) => Number(cell) || 0), fault: null };
}
