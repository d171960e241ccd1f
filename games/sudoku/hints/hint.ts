import { attempt, Budget } from "../../budget";
import { boardOf, narrowestCells, only, UNITS_OF, type Board, type DigitSet } from "../engine/board";
import { easiestStep, LADDER, MOST_WORK } from "../engine/ladder";
import { solve } from "../engine/solve";
import type { Link, Step } from "../engine/step";
import { CELLS, type Candidate, type Grid, type Unit } from "../grid";
import { capitalized, cellName, inWords, unitName } from "../names";
import { explainLink, explainStep } from "./reasons";

/** One line of a chain, with what it draws: a digit that follows or is ruled out, or the cells left without one. */
export interface HintLink {
  text: string;
  depth: number;
  holds?: Candidate;
  fails?: Candidate;
  cells: readonly number[];
}

export interface Hint {
  /** The first step. */
  where: { text: string; cells: readonly number[] };
  /** The second. A mistake has no rating, nor has an estimate. */
  technique: { name: string; rating: number | null };
  /** The third. A chain comes before the sentence that concludes it. */
  chain: HintLink[];
  text: string;
  /** The cells and digits that the sentence calls marked. */
  cells: readonly number[];
  digits: DigitSet;
  /** The candidates that the deduction starts from; null where it needs none. */
  candidates: Board | null;
  /** What to do about it: one of these. */
  places: Candidate | null;
  removes: Candidate[];
  wrong: { cell: number; what: "digit" | "notes" } | null;
  /** The search for the easiest step was given up. The digit is right, but comes without a proof. */
  estimate?: true;
}

/** Below this a step is seen from the digits alone. */
const NEEDS_CANDIDATES = 1.7;

function boxOf(cell: number): Unit {
  return UNITS_OF[cell][2];
}

function lookAt(units: readonly Unit[]): Hint["where"] {
  return { text: `Look at ${inWords(units.map(unitName))}.`, cells: [...new Set(units.flatMap(({ cells }) => cells))] };
}

function mistake(cell: number, what: "digit" | "notes", text: string): Hint {
  return {
    where: { text: `Something is wrong in ${unitName(boxOf(cell))}.`, cells: boxOf(cell).cells },
    technique: { name: what === "digit" ? "a wrong digit" : "a missing candidate", rating: null },
    chain: [],
    text,
    cells: [cell],
    digits: 0,
    candidates: null,
    places: null,
    removes: [],
    wrong: { cell, what },
  };
}

function unproved(board: Board, solution: Grid): Hint {
  const [cell] = narrowestCells(board);
  const digit = solution[cell];
  return {
    where: lookAt([boxOf(cell)]),
    technique: { name: "trial and error", rating: null },
    chain: [],
    text: `Finding the easiest step here would take too long. By trial and error, ${cellName(cell)} is ${digit}.`,
    cells: [cell],
    digits: only(digit),
    candidates: board,
    places: { cell, digit },
    removes: [],
    wrong: null,
    estimate: true,
  };
}

function drawn(link: Link): HintLink {
  const line = { text: explainLink(link), depth: link.depth };
  if (link.type === "no place") return { ...line, cells: link.unit.cells };
  if (link.type === "no digit") return { ...line, cells: [link.cell] };
  const { cell, digit } = link;
  if (link.type === "ruled out") return { ...line, fails: { cell, digit }, cells: [cell] };
  return { ...line, holds: { cell, digit }, cells: link.type === "only place" ? link.unit.cells : [cell] };
}

function deduction(step: Step, board: Board, fromDigitsAlone: boolean): Hint {
  const { technique, rating, units, cells, digits, chain = [], places, removes } = step;
  const aroundCells = [...new Set(cells.map(boxOf))].sort((a, b) => a.number - b.number);
  return {
    where: lookAt(units.length > 0 && !technique.startsWith("unique") ? units : aroundCells),
    technique: { name: technique, rating },
    chain: chain.map(drawn),
    text: explainStep(step, board),
    cells,
    digits,
    candidates: fromDigitsAlone ? null : board,
    places,
    removes,
    wrong: null,
  };
}

/**
 * The easiest thing to do next on an unfinished board. `ruledOut` holds, by cell, the digits that the player has
 * eliminated, alone or by earlier hints, so that no hint repeats what is known.
 */
export function nextHint(
  givens: Grid,
  cells: Grid,
  ruledOut: readonly DigitSet[] = [],
  budget = new Budget(MOST_WORK),
): Hint {
  const { solution } = solve(givens);
  if (!solution) throw new Error("A hint needs a puzzle with one solution.");

  const wrong = CELLS.find((cell) => cells[cell] !== 0 && cells[cell] !== solution[cell]);
  if (wrong !== undefined)
    return mistake(wrong, "digit", `The ${cells[wrong]} in ${cellName(wrong)} is wrong. Erase it.`);

  const plain = boardOf(cells);
  const board = plain.map((candidates, cell) => candidates & ~(ruledOut[cell] ?? 0));
  const overlooked = CELLS.find((cell) => cells[cell] === 0 && !(board[cell] & only(solution[cell])));
  if (overlooked !== undefined) {
    return mistake(
      overlooked,
      "notes",
      `${capitalized(cellName(overlooked))} has center notes that leave out the right digit.`,
    );
  }

  if (!cells.includes(0)) throw new Error("A hint needs an unfinished board.");
  const step = attempt(() => easiestStep(board, LADDER, budget));
  if (!step) return unproved(board, solution);
  const untouched = step.units.every((unit) => unit.cells.every((cell) => !(plain[cell] & ~board[cell] & step.digits)));
  return deduction(step, board, step.rating < NEEDS_CANDIDATES && untouched);
}
