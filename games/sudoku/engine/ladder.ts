import type { Budget } from "../../budget";
import type { Board } from "./board";
import { afterStep, type Step, type Technique } from "./step";
import * as chains from "./techniques/chains";
import { jellyfish, swordfish, xWing } from "./techniques/fish";
import { claiming, directClaiming, directPointing, pointing } from "./techniques/intersections";
import * as sets from "./techniques/sets";
import { fullHouse, hiddenSingleInBox, hiddenSingleInLine, nakedSingle } from "./techniques/singles";
import { turbots } from "./techniques/turbots";
import { grave, uniqueLoops } from "./techniques/uniqueness";
import { xyWing, xyzWing } from "./techniques/wings";

export const SINGLES: readonly Technique[] = [fullHouse, hiddenSingleInBox, hiddenSingleInLine, nakedSingle];

/** The techniques short of chains, in the order of the lowest rating that each gives. */
export const PATTERNS: readonly Technique[] = [
  fullHouse,
  hiddenSingleInBox,
  hiddenSingleInLine,
  directPointing,
  directClaiming,
  sets.directHiddenPair,
  nakedSingle,
  sets.directHiddenTriple,
  pointing,
  claiming,
  sets.nakedPair,
  xWing,
  sets.hiddenPair,
  sets.nakedTriple,
  swordfish,
  sets.hiddenTriple,
  turbots,
  xyWing,
  xyzWing,
  uniqueLoops,
  sets.nakedQuad,
  jellyfish,
  sets.hiddenQuad,
  grave,
];

/** Every technique. The last has a step for any unfinished board with one solution. */
export const LADDER: readonly Technique[] = [
  ...PATTERNS,
  chains.xChain,
  chains.alternatingChain,
  chains.nishio,
  chains.branchingChain,
  chains.dynamicChain,
  chains.nestedChain,
];

/** What one look for a pattern costs, on average. A unit of the Sudoku engine's work is about 1.5 µs. */
const TECHNIQUE_WORK = 25;

/** What the server gives one hint, one move of a bot, or the grading of one puzzle. */
export const MOST_WORK = 90_000;

export function easiestStep(board: Board, techniques = LADDER, budget?: Budget): Step | null {
  for (const technique of techniques) {
    budget?.spend(TECHNIQUE_WORK);
    for (const step of technique(board, budget)) return step;
  }
  return null;
}

/** The easiest step again and again, for as long as the techniques find one. */
export function* walk(start: Board, techniques = LADDER, budget?: Budget): Generator<Step> {
  let board = start;
  while (board.some((candidates) => candidates !== 0)) {
    const step = easiestStep(board, techniques, budget);
    if (!step) return;
    yield step;
    board = afterStep(board, step);
  }
}
