import { phrase, type Phrase } from "@/messages/phrase";
import { isStuck } from "./board";
import type { Position } from "./game";

/** The largest tile that the largest board can make. */
const HIGHEST_TILE = 2 ** 26;
const HIGHEST_SCORE = 9_999_999_999;

export function isTile(value: number): boolean {
  return value >= 2 && value === 2 ** Math.round(Math.log2(value));
}

export function placeOf(cell: number, size: number): Phrase {
  return phrase("2048.shared.position.cell", { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 });
}

/** Why play cannot go on from a position that a player brings, to be shown after its place; null if it can. */
export function flawOf({ cells, score }: Position, size: number): Phrase | null {
  if (cells.length !== size ** 2)
    return phrase("2048.import.faults.cellCount", { size, expected: size ** 2, found: cells.length });
  for (const [cell, value] of cells.entries()) {
    if (value > HIGHEST_TILE)
      return phrase("2048.import.faults.tileTooHigh", { cell: placeOf(cell, size), limit: HIGHEST_TILE });
    if (value !== 0 && !isTile(value))
      return phrase("2048.import.faults.numberNoTile", { value, cell: placeOf(cell, size) });
  }
  if (score > HIGHEST_SCORE) return phrase("2048.import.faults.scoreTooHigh", { limit: HIGHEST_SCORE });
  if (cells.every((value) => value === 0)) return phrase("2048.import.faults.emptyBoard");
  return isStuck(cells) ? phrase("2048.import.faults.gameOver") : null;
}

/** The same for a position that comes from no file, and so has no place. */
export function faultOf(position: Position, size: number): Phrase | null {
  const fault = flawOf(position, size);
  return fault && phrase("2048.import.unplayablePosition", { fault });
}
