import type { CheckedBoard } from "../faults";
import { movesFrom, type Chain } from "./chain";
import { sumOf } from "./expectations";
import { survivalIn } from "./lengths";
import { simulate, winShares } from "./simulate";
import { leftAfter, raceChances, stepsUntil, type Survival } from "./survival";

/** The rolls that one player needs to reach the last square. */
export interface Length {
  expectedRolls: number;
  fewestRolls: number;
  likeliestRolls: number;
  medianRolls: number;
}

export interface Analysis extends Length {
  /** The number of games played out, where the figures are estimates. Null where they are exact. */
  simulated: number | null;
  /** The chance of finishing on each roll, and by it. A long game is sampled at even steps. */
  chart: { rolls: number; chance: number; finished: number }[];
  /** By seat. */
  wins: number[];
  /** By square, how often a token arrives there in a game, on average. */
  arrivals: number[];
}

const CHART = { points: 200, leftOut: 0.005 };

const TRIAL = { mostGames: 40_000, mostRolls: 4_000_000 };

/** Chances that are equal on paper differ in their last bits. */
const ROUNDING = 1e-14;

export function lengthOf(chain: Chain, visits: Float64Array, survival: Survival): Length {
  // The tail only repeats the end of the head, ever smaller.
  const { head } = survival;
  const chanceOf = (rolls: number): number => head[rolls - 1] - head[rolls];
  let likeliestRolls = 1;
  for (let rolls = 2; rolls < head.length; rolls++)
    if (chanceOf(rolls) > chanceOf(likeliestRolls) + ROUNDING) likeliestRolls = rolls;
  return {
    expectedRolls: sumOf(visits),
    fewestRolls: chain.distance[chain.end],
    likeliestRolls,
    medianRolls: stepsUntil(survival, 0.5 + ROUNDING),
  };
}

function chartOf(survival: Survival): Analysis["chart"] {
  const longest = stepsUntil(survival, CHART.leftOut);
  const stride = Math.ceil(longest / CHART.points);
  return Array.from({ length: Math.floor(longest / stride) }, (_, point) => {
    const rolls = (point + 1) * stride;
    const [before, left] = [leftAfter(survival, rolls - stride), leftAfter(survival, rolls)];
    return { rolls, chance: Math.max(0, before - left) / stride, finished: Math.max(0, 1 - left) };
  });
}

function arrivalsOf(chain: Chain, visits: Float64Array): number[] {
  const arrivals = Array<number>(chain.course.size + 1).fill(0);
  visits.forEach((rolls, state) => {
    const moves = rolls > 0 ? movesFrom(chain, state) : [];
    for (const { held, landing, jumps } of moves) {
      if (held) continue;
      arrivals[landing] += rolls / moves.length;
      for (const [, to] of jumps) arrivals[to] += rolls / moves.length;
    }
  });
  return arrivals;
}

interface Findings extends Pick<Analysis, "simulated" | "wins"> {
  visits: Float64Array;
  survival: Survival;
}

function solved({ chain, visits }: CheckedBoard, players: number): Findings {
  const survival = survivalIn("rolls", chain)(0);
  const turns = chain.course.rules.sixAgain ? survivalIn("turns", chain)(0) : survival;
  return { simulated: null, visits, survival, wins: raceChances(Array<Survival>(players).fill(turns)) };
}

function estimated({ chain }: CheckedBoard, players: number): Findings {
  const tally = simulate(chain, { ...TRIAL, starts: Array<number>(players).fill(0), toTheLast: true });
  const tokens = tally.finishes.reduce((sum, count) => sum + count, 0);
  let left = tokens;
  return {
    simulated: tally.games,
    visits: tally.visits.map((rolls) => rolls / tokens),
    survival: { head: Array.from(tally.finishes, (count = 0) => (left -= count) / tokens), decay: 0 },
    wins: winShares(tally),
  };
}

export function analyze(checked: CheckedBoard, players: number): Analysis {
  const { chain } = checked;
  const { visits, survival, ...rest } = (chain.course.rules.sendBack ? estimated : solved)(checked, players);
  return {
    ...lengthOf(chain, visits, survival),
    ...rest,
    chart: chartOf(survival),
    arrivals: arrivalsOf(chain, visits),
  };
}
