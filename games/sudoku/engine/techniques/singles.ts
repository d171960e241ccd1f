import { CELLS, UNITS, type Unit } from "../../grid";
import { BOXES, digitsIn, LINES, only, openCells, placesFor, type Board, type DigitSet } from "../board";
import { placing, type Step, type Technique } from "../step";

/** The last empty cell of a unit. */
export function* fullHouse(board: Board): Iterable<Step> {
  for (const unit of UNITS) {
    const cells = openCells(board, unit);
    if (cells.length !== 1) continue;
    yield placing({ technique: "full house", rating: 1.0, cells }, cells[0], digitsIn(board[cells[0]])[0]);
  }
}

function digitsWithOnePlace(board: Board, unit: Unit): DigitSet {
  let once = 0;
  let twice = 0;
  for (const cell of unit.cells) {
    twice |= once & board[cell];
    once |= board[cell];
  }
  return once & ~twice;
}

/** A digit with one place left in a unit. */
function hiddenSingle(technique: string, rating: number, units: readonly Unit[]): Technique {
  return function* (board) {
    for (const unit of units) {
      for (const digit of digitsIn(digitsWithOnePlace(board, unit))) {
        const cells = placesFor(board, unit, only(digit));
        yield placing({ technique, rating, cells }, cells[0], digit);
      }
    }
  };
}

export const hiddenSingleInBox = hiddenSingle("hidden single in a box", 1.2, BOXES);
export const hiddenSingleInLine = hiddenSingle("hidden single in a line", 1.5, LINES);

/** A cell with one candidate left. */
export function* nakedSingle(board: Board): Iterable<Step> {
  for (const cell of CELLS) {
    const digits = digitsIn(board[cell]);
    if (digits.length === 1) yield placing({ technique: "naked single", rating: 2.3, cells: [cell] }, cell, digits[0]);
  }
}
