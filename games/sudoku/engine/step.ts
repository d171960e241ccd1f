import { digitsIn, only, PEERS, type Board, type DigitSet } from "./board";

interface Candidate {
  cell: number;
  digit: number;
}

export interface Pattern {
  technique: string;
  /** On Sukaku Explainer's scale. */
  rating: number;
  cells: readonly number[];
}

/** One deduction. It either places a digit or removes at least one candidate. */
export interface Step extends Pattern {
  places: Candidate | null;
  removes: Candidate[];
}

/** Finds the steps of one kind that a board allows, easiest first. */
export type Technique = (board: Board) => Iterable<Step>;

export function placing(pattern: Pattern, cell: number, digit: number): Step {
  return { ...pattern, places: { cell, digit }, removes: [] };
}

/** The step that takes the digits out of the targets, or no step if none of the targets has any. */
export function removing(board: Board, pattern: Pattern, targets: readonly number[], digits: DigitSet): Step[] {
  const affected = targets.filter((cell) => board[cell] & digits);
  if (affected.length === 0) return [];
  const removes = affected.flatMap((cell) => digitsIn(board[cell] & digits).map((digit) => ({ cell, digit })));
  return [{ ...pattern, places: null, removes }];
}

export function easiestFirst(steps: Iterable<Step>): Step[] {
  return [...steps].sort((a, b) => a.rating - b.rating);
}

export function afterStep(board: Board, { places, removes }: Step): Board {
  const next = [...board];
  for (const { cell, digit } of removes) next[cell] &= ~only(digit);
  if (places) {
    next[places.cell] = 0;
    for (const peer of PEERS[places.cell]) next[peer] &= ~only(places.digit);
  }
  return next;
}
