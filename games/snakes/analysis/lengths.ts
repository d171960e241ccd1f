import type { Chain, Throw } from "./chain";
import { sumOf } from "./expectations";
import { WINDOW, type Survival } from "./survival";

/**
 * How long a token takes, found by moving its chance of being in each state forward step by step.
 * The steps from state `s` are `to[i]` with `chance[i]`, for `i` from `first[s]` up to `first[s + 1]`.
 */
interface Steps {
  first: Int32Array;
  to: Int32Array;
  chance: Float64Array;
}

/** A race is still open when two tokens are, so the error left in a chance to win is below the square of this. */
const NEGLIGIBLE = 2e-5;

/** The share of the tokens that may be left rolling sixes when a turn is taken to be over. */
const STILL_ROLLING = 1e-14;

/** The tokens left have settled once no more than this share of them has shifted from one window to the next. */
const SETTLED = 1e-8;

function stepsOf({ throws }: Chain, wanted: (result: Throw) => boolean): Steps {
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

function takeStep({ first, to, chance }: Steps, before: Float64Array, after: Float64Array): void {
  after.fill(0);
  for (let state = 0; state < before.length; state++) {
    const here = before[state];
    if (here === 0) continue;
    for (let step = first[state]; step < first[state + 1]; step++) after[to[step]] += here * chance[step];
  }
}

/** Adds to each state the extra rolls that are made from it within the turn. `waiting` is scratch space. */
function addExtraRolls({ first, to, chance }: Steps, rolling: Float64Array, waiting: Float64Array): void {
  const least = (sumOf(rolling) * STILL_ROLLING) / rolling.length;
  waiting.set(rolling);
  // Most sixes lead up the board, and so are followed in the same sweep.
  for (let lowest = 0; lowest < rolling.length;) {
    let state = lowest;
    for (lowest = rolling.length; state < rolling.length; state++) {
      const here = waiting[state];
      if (here <= least) continue;
      waiting[state] = 0;
      for (let step = first[state]; step < first[state + 1]; step++) {
        waiting[to[step]] += here * chance[step];
        rolling[to[step]] += here * chance[step];
        if (to[step] <= state && to[step] < lowest) lowest = to[step];
      }
    }
  }
}

/** Counts in rolls or in turns, which differ once a six rolls again. The result takes the state to begin from. */
export function survivalIn(unit: "rolls" | "turns", chain: Chain): (state: number) => Survival {
  const { end } = chain;
  const last = stepsOf(chain, ({ again }) => unit === "rolls" || !again);
  const extra = unit === "turns" && chain.course.rules.sixAgain ? stepsOf(chain, ({ again }) => again) : null;

  return (state) => {
    let [now, next] = [new Float64Array(end + 1), new Float64Array(end + 1)];
    const spread = new Float64Array(end + 1);
    now[state] = 1;
    const head = [1];
    for (let left = 1, settled = false; ;) {
      const leftBefore = left;
      for (let step = 0; step < WINDOW; step++) {
        if (extra) addExtraRolls(extra, now, next);
        takeStep(last, now, next);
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
