import { isStuck } from "./board";
import type { Position } from "./game";

/** The largest tile that the largest board can make. */
const HIGHEST_TILE = 2 ** 26;
const HIGHEST_SCORE = 9_999_999_999;

export function isTile(value: number): boolean {
  return value >= 2 && value === 2 ** Math.round(Math.log2(value));
}

export function placeOf(cell: number, size: number): string {
  return `row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;
}

/** Why play cannot go on from a position that a player brings, as the rest of a sentence; null if it can. */
export function faultOf({ cells, score }: Position, size: number): string | null {
  if (cells.length !== size ** 2) return `a ${size}×${size} board has ${size ** 2} cells, but this has ${cells.length}`;
  for (const [cell, value] of cells.entries()) {
    if (value > HIGHEST_TILE) return `the tile in ${placeOf(cell, size)} is above the limit of ${HIGHEST_TILE}`;
    if (value !== 0 && !isTile(value)) return `${value} in ${placeOf(cell, size)} is not a power of two from 2 up`;
  }
  if (score > HIGHEST_SCORE) return `the score is above the limit of ${HIGHEST_SCORE}`;
  if (cells.every((value) => value === 0)) return "the board has no tile";
  return isStuck(cells) ? "the board is full and nothing can merge, so that game is over" : null;
}
