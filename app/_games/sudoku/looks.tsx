/** How each mode draws a cell, in play and in a replay. */
import type { CoopView } from "@/games/sudoku/coop/mode";
import type { Grid } from "@/games/sudoku/grid";
import { clash } from "@/games/sudoku/clashes";
import type { RaceView } from "@/games/sudoku/race/mode";
import type { TurnsView } from "@/games/sudoku/turns/mode";
import type { SheetView } from "@/games/sudoku/writing";
import type { Look } from "./board/Board";
import { adding, asLastMove, EMPTY, givenLook, ownLook, playersLook, triedLook } from "./board/looks";

export function turnsLook({ cells, filledBy, lastCell, tried }: TurnsView, names: string[], cell: number): Look {
  const [digit, by] = [cells[cell], filledBy[cell]];
  if (by === null) return triedLook(tried, cell);
  if (by === "given") return givenLook(digit);
  const look =
    by === "server"
      ? { label: `${digit}, filled in for nobody`, content: <i>{digit}</i>, color: "var(--soft)" }
      : playersLook(digit, by, names[by]);
  return cell === lastCell ? asLastMove(look) : look;
}

export function raceLook({ givens, cells, tried }: RaceView, cell: number): Look {
  if (cells[cell] === 0) return triedLook(tried, cell);
  return givens[cell] === 0 ? ownLook(cells[cell]) : givenLook(cells[cell]);
}

/** `cells` may be ahead of the view. */
export function soloLook(view: SheetView, cell: number, cells: Grid = view.cells, look = ownLook(cells[cell])): Look {
  const digit = cells[cell];
  if (digit === 0) return EMPTY;
  if (view.givens[cell] !== 0) return givenLook(digit);
  if (view.mistakes.includes(cell) && view.cells[cell] === digit) return adding(look, "wrong", null, "wrong");
  // With mistakes shown, a digit that is not among them is right, whatever repeats it.
  return !view.showMistakes && clash(cells, cell, digit) ? adding(look, "repeated", null, "wrong") : look;
}

export function coopLook(view: CoopView, names: string[], cell: number, cells: Grid = view.cells): Look {
  const by = view.cells[cell] === cells[cell] ? view.writtenBy[cell] : null;
  return soloLook(view, cell, cells, by === null ? undefined : playersLook(cells[cell], by, names[by]));
}
