/** How each mode draws a cell, in play and in a replay. */
import { clash } from "@/games/sudoku/clashes";
import type { CoopView } from "@/games/sudoku/coop/mode";
import type { Grid } from "@/games/sudoku/grid";
import type { RaceView } from "@/games/sudoku/race/mode";
import type { TurnsView } from "@/games/sudoku/turns/mode";
import type { WritingView } from "@/games/sudoku/writing";
import { phrase } from "@/messages/phrase";
import type { CellDisplay } from "./board/Board";
import { withDetail, asLastMove, EMPTY_CELL, givenCell, ownCell, playerCell, triedCell } from "./board/display";

export function turnsCell({ cells, filledBy, lastCell, tried }: TurnsView, names: string[], cell: number): CellDisplay {
  const [digit, by] = [cells[cell], filledBy[cell]];
  if (by === null) return triedCell(tried, cell);
  if (by === "given") return givenCell(digit);
  const display =
    by === "server"
      ? {
          details: [phrase("sudoku.shared.cell.filledForNobody", { digit })],
          content: <i>{digit}</i>,
          color: "var(--soft)",
        }
      : playerCell(digit, by, names[by]);
  return cell === lastCell ? asLastMove(display) : display;
}

export function raceCell({ givens, cells, tried }: RaceView, cell: number): CellDisplay {
  if (cells[cell] === 0) return triedCell(tried, cell);
  return givens[cell] === 0 ? ownCell(cells[cell]) : givenCell(cells[cell]);
}

/** `cells` may be ahead of the view. */
export function soloCell(
  view: WritingView,
  cell: number,
  cells: Grid = view.cells,
  display = ownCell(cells[cell]),
): CellDisplay {
  const digit = cells[cell];
  if (digit === 0) return EMPTY_CELL;
  if (view.givens[cell] !== 0) return givenCell(digit);
  if (view.mistakes.includes(cell) && view.cells[cell] === digit)
    return withDetail(display, phrase("sudoku.shared.cell.wrong"), null, "wrong");
  // With mistakes shown, a digit that is not among them is right, whatever repeats it.
  return !view.showMistakes && clash(cells, cell, digit)
    ? withDetail(display, phrase("sudoku.shared.cell.repeated"), null, "wrong")
    : display;
}

export function coopCell(view: CoopView, names: string[], cell: number, cells: Grid = view.cells): CellDisplay {
  const by = view.cells[cell] === cells[cell] ? view.writtenBy[cell] : null;
  return soloCell(view, cell, cells, by === null ? undefined : playerCell(cells[cell], by, names[by]));
}
