import type { Board } from "../board";
import type { Rules } from "../house";
import { courseOf } from "../move";
import type { SnakesView } from "../rules";
import { chainOf } from "./chain";
import { survivalIn } from "./lengths";
import { simulate, winShares } from "./simulate";
import { raceChances, type Survival } from "./survival";

export type Position = Pick<SnakesView, "positions" | "sixes" | "order" | "placed">;

export interface Odds {
  /** By seat, the chance to win. */
  chances: number[];
  estimate: boolean;
  /** How many rolls had been made, so that a screen can keep the odds in step with its animation. */
  rolls: number;
}

const TRIAL = { mostGames: 10_000, mostRolls: 1_500_000, toTheLast: false };

/** Gives each seat's chance to win, and remembers its work from one position to the next. */
export function oddsmaker(board: Board, rules: Rules): (position: Position) => number[] {
  const chain = chainOf(courseOf(board, rules));
  const survivalFrom = survivalIn("turns", chain);
  const known = new Map<number, Survival>();

  function remembered(state: number): Survival {
    const survival = known.get(state) ?? survivalFrom(state);
    known.set(state, survival);
    return survival;
  }

  return ({ positions, sixes, order, placed }) => {
    if (placed.length > 0) return positions.map((_, seat) => Number(seat === placed[0]));
    const starts = order.map((seat, racer) => positions[seat] * chain.streaks + (racer === 0 ? sixes : 0));
    const wins = rules.sendBack
      ? winShares(simulate(chain, { ...TRIAL, starts }))
      : raceChances(starts.map(remembered));
    return positions.map((_, seat) => (order.includes(seat) ? wins[order.indexOf(seat)] : 0));
  };
}

export function oddsOf(view: SnakesView): Odds {
  return {
    chances: oddsmaker(view.board, view.rules)(view),
    estimate: view.rules.sendBack,
    rolls: view.moves.reduce((sum, moves) => sum + moves),
  };
}
