import type { BotLevel } from "../../contract";
import { pick, type Random } from "../../random";
import { boardOf, digitsIn, only, type Board } from "../engine/board";
import { easiestStep, LADDER, PATTERNS, SINGLES } from "../engine/ladder";
import { afterStep, type Technique } from "../engine/step";
import { CELLS, type Candidate, type Grid } from "../grid";

interface Mind {
  techniques: readonly Technique[];
  /** The rating of the hardest step that it sees. */
  reach: number;
  /** Milliseconds for the easiest kind of digit. */
  paceMs: number;
  /** In a hundred digits. */
  slips: number;
}

const MINDS: Record<BotLevel, Mind> = {
  novice: { techniques: SINGLES, reach: 2.3, paceMs: 10_000, slips: 4 },
  regular: { techniques: PATTERNS, reach: 4.0, paceMs: 5_500, slips: 1 },
  expert: { techniques: LADDER, reach: Infinity, paceMs: 2_800, slips: 0 },
};

/** What being stuck feels like, as a rating. */
const STUCK = 5;

/** What a bot reads from its view. */
export interface Sight {
  cells: Grid;
  /** The digits known to be wrong. */
  tried: Candidate[];
}

export interface Thought {
  /** The digits that it is sure of, each with the rating of the hardest step behind it. None if it is stuck. */
  moves: (Candidate & { rating: number })[];
  /** The candidates as far as it got. */
  board: Board;
}

/** Eliminates with the techniques that the bot knows until some digit can be placed. */
export function think(cells: Grid, tried: readonly Candidate[], level: BotLevel): Thought {
  const { techniques, reach } = MINDS[level];
  let board = afterStep(boardOf(cells), { places: null, removes: tried });
  let hardest = 0;
  for (;;) {
    const singles = SINGLES.flatMap((technique) => [...technique(board)]);
    const step = singles.at(0) ?? easiestStep(board, techniques);
    if (!step || step.rating > reach) return { moves: [], board };
    const steps = singles.length > 0 ? singles : [step];
    const moves = steps.flatMap(({ places, rating }) =>
      places ? [{ ...places, rating: Math.max(rating, hardest) }] : [],
    );
    if (moves.length > 0) {
      return {
        moves: moves.filter(({ cell }, index) => moves.findIndex((move) => move.cell === cell) === index),
        board,
      };
    }
    hardest = Math.max(hardest, step.rating);
    board = afterStep(board, step);
  }
}

/** A candidate of a cell with the fewest. */
export function guess(board: Board, random: Random): Candidate {
  const open = CELLS.filter((cell) => board[cell] !== 0);
  const fewest = Math.min(...open.map((cell) => digitsIn(board[cell]).length));
  const cell = pick(
    open.filter((other) => digitsIn(board[other]).length === fewest),
    random,
  );
  return { cell, digit: pick(digitsIn(board[cell]), random) };
}

/** The move, or now and then another digit that looks as if it fits. */
export function withSlip({ cell, digit }: Candidate, board: Board, level: BotLevel, random: Random): Candidate {
  const others = digitsIn(board[cell] & ~only(digit));
  return { cell, digit: others.length > 0 && random.below(100) < MINDS[level].slips ? pick(others, random) : digit };
}

/** How long a person of this strength looks for a step with this rating, give or take a half. */
export function thinkingMs(level: BotLevel, random: Random, rating = STUCK): number {
  return Math.round((MINDS[level].paceMs * (rating / 1.2) ** 1.5 * (50 + random.below(101))) / 100);
}
