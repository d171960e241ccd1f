/** What solo and co-op share: a board on which any digit may be written, right or wrong, and rubbed out again. */
import { z } from "zod";
import { refuse, type GameTime, type Hinter, type Result } from "../contract";
import { cellNumber } from "./actions";
import type { Dealt } from "./deal";
import { BLANK, emptyCells, includesCandidate, type Candidate, type Grid } from "./grid";
import { nextHint } from "./hints/hint";
import type { Level } from "./levels";

export const eraseAction = z.strictObject({ type: z.literal("erase"), cell: cellNumber });

export const showMistakesAction = z.strictObject({ type: z.literal("show-mistakes"), show: z.boolean() });

export interface Sheet extends Dealt {
  cells: number[];
  showMistakes: boolean;
  /** Every wrong digit that has been shown as wrong, once. */
  exposed: Candidate[];
  endedAt: GameTime | null;
}

export interface SheetView {
  level: Level;
  /** Like `cells`, all empty during a pause. */
  givens: Grid;
  cells: Grid;
  showMistakes: boolean;
  /** The cells shown as wrong. */
  mistakes: number[];
  mistakesShown: number;
  over: boolean;
}

export function freshSheet(deal: Dealt & { showMistakes: boolean }): Sheet {
  return { ...deal, cells: deal.puzzle, exposed: [], endedAt: null };
}

export function isSolved({ cells, solution }: Sheet): boolean {
  return cells.every((digit, cell) => digit === solution[cell]);
}

/** How many cells have been filled, whether rightly or not: a count of the right ones would give mistakes away. */
export function filledCount({ puzzle, cells }: Sheet): number {
  return emptyCells(puzzle).length - emptyCells(cells).length;
}

export function withMistakes<State extends Sheet>(state: State, showMistakes: boolean): State {
  const { cells, solution, exposed } = state;
  const wrong = cells.flatMap((digit, cell) =>
    showMistakes && digit !== 0 && digit !== solution[cell] ? [{ cell, digit }] : [],
  );
  return {
    ...state,
    showMistakes,
    exposed: [...exposed, ...wrong.filter((mistake) => !includesCandidate(exposed, mistake))],
  };
}

export function givenRefusal({ puzzle }: Sheet, cell: number): Result<never> | null {
  return puzzle[cell] === 0 ? null : refuse("cell-given", "That digit is given, and cannot be changed.", [cell]);
}

/** 0 erases. */
export function write<State extends Sheet>(state: State, { cell, digit }: Candidate, now: GameTime): State {
  const written = withMistakes({ ...state, cells: state.cells.with(cell, digit) }, state.showMistakes);
  return isSolved(written) ? { ...written, endedAt: now } : written;
}

export function sheetView({ level, puzzle, cells, showMistakes, exposed, endedAt }: Sheet, paused: boolean): SheetView {
  const standing = exposed.filter(({ cell, digit }) => cells[cell] === digit).map(({ cell }) => cell);
  return {
    level,
    givens: paused ? BLANK : puzzle,
    cells: paused ? BLANK : cells,
    showMistakes,
    mistakes: showMistakes && !paused ? standing : [],
    mistakesShown: exposed.length,
    over: endedAt !== null,
  };
}

const hintRequest = z.strictObject({
  type: z.literal("hint"),
  ruledOut: z.array(z.int().min(0).max(511)).length(81).optional(),
});

export const sheetHinter: Hinter<SheetView, z.infer<typeof hintRequest>> = {
  request: hintRequest,
  refusal: ({ over, givens }) =>
    over || !givens.some(Boolean) ? { code: "no-hint", message: "A hint needs a puzzle that is being played." } : null,
  give: ({ givens, cells }, { ruledOut }) => nextHint(givens, cells, ruledOut),
};
