import type { Budget } from "../../budget";
import type { Chain, Throw } from "./chain";
import { sumOf } from "./expectations";
import { WINDOW, type Survival } from "./survival";

/**
 * How long a token takes, found by moving its chance of being in each state forward step by step.
 * The steps from state `s` are `to[i]` with `chance[i]`, for `i` from `first[s]` up to `first[s + 1]`.
 */
export interface Steps {
  first: Int32Array;
  to: Int32Array;
  chance: Float64Array;
}

/** A race is still open when two tokens are, so the error left in a chance to win is below the square of this. */
export const NEGLIGIBLE = 2e-5;

/** The share of the tokens that may be left rolling sixes when a turn is taken to be over. */
const STILL_ROLLING = 1e-14;

/** The tokens left have settled once no more than this share of them has shifted from one window to the next. */
const SETTLED = 1e-8;

/** What a step costs on the smallest board, in units of work. */
const STEP_OVERHEAD = 100;

export function stepsOf({ throws }: Chain, wanted: (result: Throw) => boolean): Steps {
  const [first, to, chance]: number[][] = [[0], [], []];
  for (const results of throws) {
    const start = to.length;
    for (const result of results.filter(wanted)) {
      const known = to.indexOf(result.to, start);
      if (known === -1) chance[to.push(result.to) - 1] = 1 / results.length;
      else chance[known] += 1 / results.length;
    }
    first.push(to.length);
  }
  return { first: Int32Array.from(first), to: Int32Array.from(to), chance: Float64Array.from(chance) };
}

/** Gives the work done: a unit for each state looked at and each step followed. */
function takeStep({ first, to, chance }: Steps, before: Float64Array, after: Float64Array): number {
  let work = before.length;
  after.fill(0);
  for (let state = 0; state < before.length; state++) {
    const here = before[state];
    if (here === 0) continue;
    const last = first[state + 1];
    work += last - first[state];
    for (let step = first[state]; step < last; step++) after[to[step]] += here * chance[step];
  }
  return work;
}

/** Adds to each state the extra rolls made from it within the turn, and gives the work. `waiting` is scratch space. */
function addExtraRolls({ first, to, chance }: Steps, rolling: Float64Array, waiting: Float64Array): number {
  let work = 0;
  const least = (sumOf(rolling) * STILL_ROLLING) / rolling.length;
  waiting.set(rolling);
  // Most sixes lead up the board, and so are followed in the same sweep.
  for (let lowest = 0; lowest < rolling.length;) {
    let state = lowest;
    work += rolling.length - state;
    for (lowest = rolling.length; state < rolling.length; state++) {
      const here = waiting[state];
      if (here <= least) continue;
      waiting[state] = 0;
      const last = first[state + 1];
      work += 2 * (last - first[state]);
      for (let step = first[state]; step < last; step++) {
        const reached = to[step];
        const share = here * chance[step];
        waiting[reached] += share;
        rolling[reached] += share;
        if (reached <= state && reached < lowest) lowest = reached;
      }
    }
  }
  return work;
}

/** Counts in rolls or in turns, which differ once a six rolls again. The result takes the state to begin from. */
export function survivalIn(unit: "rolls" | "turns", chain: Chain): (state: number, budget?: Budget) => Survival {
  const { end } = chain;
  const last = stepsOf(chain, ({ again }) => unit === "rolls" || !again);
  const extra = unit === "turns" && chain.course.rules.sixAgain ? stepsOf(chain, ({ again }) => again) : null;

  return (state, budget) => {
    let [now, next] = [new Float64Array(end + 1), new Float64Array(end + 1)];
    const spread = new Float64Array(end + 1);
    now[state] = 1;
    const head = [1];
    for (let left = 1, settled = false; ;) {
      const leftBefore = left;
      for (let step = 0; step < WINDOW; step++) {
        const work = (extra ? addExtraRolls(extra, now, next) : 0) + takeStep(last, now, next);
        budget?.spend(work + STEP_OVERHEAD);
        [now, next] = [next, now];
        now[end] = 0;
        left = sumOf(now);
        head.push(left);
        if (left <= NEGLIGIBLE) return { head, decay: 0 };
      }
      // Once the tokens left keep their spread over the board, the same share of them finishes in every window.
      if (settled) return { head, decay: left / leftBefore };
      let shifted = 0;
      for (let at = 0; at < end; at++) {
        shifted += Math.abs(now[at] / left - spread[at]);
        spread[at] = now[at] / left;
      }
      settled = shifted < SETTLED;
    }
  };
}
