import { chunksOf } from "../../chunks";
import type { Reviewer } from "../../contract";
import type { Board } from "../board";
import type { Rules } from "../house";
import { viewOf, type Rolled, type SnakesAction, type SnakesEvent, type SnakesState } from "../rules";
import { oddsmaker, type Position } from "./odds";

/** A roll, and what it did to its player's chance to win. */
export interface Swing {
  /** From 1, counting everyone's rolls. */
  number: number;
  roll: Rolled;
  before: number;
  after: number;
}

export interface Review {
  /** At the start and after each roll until the win, each seat's chance. */
  chances: number[][];
  estimate: boolean;
  luckiest: Swing | null;
  unluckiest: Swing | null;
}

/** `roll` is null at the start and after a resignation. */
type Moment<Facts> = Facts & { roll: Rolled | null };

interface Piece {
  board: Board;
  rules: Rules;
  moments: Moment<Position>[];
}

interface Finding {
  estimate: boolean;
  moments: Moment<{ chances: number[] }>[];
}

/** A position on a small board costs less, so a piece holds more of them. */
const SQUARES_A_PIECE = 1600;

/** The positions in a piece, where each takes thousands of games to estimate. */
const MOST_SIMULATED = 6;

function momentOf(state: SnakesState, events: SnakesEvent[]): Moment<Position> {
  const { positions, sixes, order, placed } = viewOf(state);
  return { positions, sixes, order, placed, roll: events.find((event) => event.type === "rolled") ?? null };
}

export const reviewer: Reviewer<SnakesState, SnakesAction, SnakesEvent, Piece, Finding> = {
  plan(start, steps) {
    const { board, rules } = start;
    const open = steps.filter(({ before }) => before.placed.length === 0);
    const all = [momentOf(start, []), ...open.map(({ state, events }) => momentOf(state, events))];
    const length = rules.sendBack ? MOST_SIMULATED : Math.ceil(SQUARES_A_PIECE / board.size);
    return chunksOf(all, length).map((moments) => ({ board, rules, moments }));
  },

  examine({ board, rules, moments }) {
    const chancesAt = oddsmaker(board, rules);
    return {
      estimate: rules.sendBack,
      moments: moments.map((moment) => ({ roll: moment.roll, chances: chancesAt(moment) })),
    };
  },

  conclude(findings): Review {
    const moments = findings.flatMap((finding) => finding.moments);
    const swings: Swing[] = [];
    const chances: number[][] = [];
    moments.forEach(({ roll, chances: after }, index) => {
      if (roll) {
        const before = moments[index - 1].chances[roll.seat];
        swings.push({ number: swings.length + 1, roll, before, after: after[roll.seat] });
      }
      chances[swings.length] = after.map((chance) => Number(chance.toFixed(4)));
    });
    const greatest = (sign: number): Swing | null => {
      const size = ({ before, after }: Swing): number => sign * (after - before);
      return swings.filter((swing) => size(swing) > 0).sort((a, b) => size(b) - size(a))[0] ?? null;
    };
    return { chances, estimate: findings[0].estimate, luckiest: greatest(1), unluckiest: greatest(-1) };
  },
};
