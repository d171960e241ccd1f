import { attempt, Budget } from "../../budget";
import type { Board } from "../board";
import type { Rules } from "../house";
import { courseOf, totalOf } from "../move";
import type { SnakesView } from "../rules";
import { chainOf, type Chain } from "./chain";
import { estimateSurvivals } from "./estimate";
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

/** What exact figures may cost, in units of about 3 ns: for one token, and for all that a job is asked. */
export const EXACT_WORK = { token: 9_000_000, job: 48_000_000 };

/** For one racer's turn in `raceChances`. */
const RACE_WORK = 12;

/** By position, and then by seat. */
interface Chances {
  chances: number[][];
  estimate: boolean;
}

/** Takes each racer's state, in the order in which they move, and gives their chances in that order. */
type Race = (starts: number[]) => number[];

function exactRace(chain: Chain, budget: Budget): Race {
  const survivalFrom = survivalIn("turns", chain);
  const known = new Map<number, Survival>();
  return (starts) => {
    const racers = starts.map((state) => {
      const survival = known.get(state) ?? survivalFrom(state, new Budget(EXACT_WORK.token, budget));
      known.set(state, survival);
      return survival;
    });
    budget.spend(RACE_WORK * racers.length * Math.max(...racers.map(({ head }) => head.length)));
    return raceChances(racers);
  };
}

function estimatedRace(chain: Chain, states: number[]): Race {
  if (chain.course.rules.sendBack) return (starts) => winShares(simulate(chain, { ...TRIAL, starts }));
  const survivalFrom = estimateSurvivals(chain, states);
  return (starts) => raceChances(starts.map(survivalFrom));
}

/** Each seat's chance to win in each position: exact if the budget allows, and otherwise all estimated. */
export function chancesAt(board: Board, rules: Rules, asked: Position[], budget: Budget): Chances {
  const chain = chainOf(courseOf(board, rules));
  const startsOf = ({ positions, sixes, order, placed }: Position): number[] =>
    placed.length > 0 ? [] : order.map((seat, racer) => positions[seat] * chain.streaks + (racer === 0 ? sixes : 0));
  const by = (race: Race): number[][] =>
    asked.map((position) => {
      const { positions, order, placed } = position;
      if (placed.length > 0) return positions.map((_, seat) => Number(seat === placed[0]));
      const wins = race(startsOf(position));
      return positions.map((_, seat) => (order.includes(seat) ? wins[order.indexOf(seat)] : 0));
    });

  const exact = rules.sendBack ? null : attempt(() => by(exactRace(chain, budget)));
  if (exact) return { chances: exact, estimate: false };
  return { chances: by(estimatedRace(chain, asked.flatMap(startsOf))), estimate: true };
}

/** How many positions in a row one job can work out exactly, going by what the start costs. It may be 0. */
export function exactPositionsAJob(board: Board, rules: Rules, seats: number): number {
  const budget = new Budget(EXACT_WORK.job);
  const race = exactRace(chainOf(courseOf(board, rules)), budget);
  if (!attempt(() => race(Array<number>(seats).fill(0)))) return 0;
  // The first position has a token for each seat, and a roll moves one. Some cost more than the start does.
  return Math.max(1, Math.floor(EXACT_WORK.job / (1.25 * budget.spent)) - seats + 1);
}

export function oddsOf(view: SnakesView): Odds {
  const { chances, estimate } = chancesAt(view.board, view.rules, [view], new Budget(EXACT_WORK.job));
  return { chances: chances[0], estimate, rolls: totalOf(view.moves) };
}
