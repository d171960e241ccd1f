import type { Chain, Throw } from "./chain";
import { sumOf } from "./visits";

/**
 * How long a token takes, found by moving its chance of being in each state forward step by step.
 * The steps from state `s` are `to[i]` with `chance[i]`, for `i` from `first[s]` up to `first[s + 1]`.
 */
interface Steps {
  first: Int32Array;
  to: Int32Array;
  chance: Float64Array;
}

/** At index `n`, the chance that a token has not finished after `n` steps. It ends once that is negligible. */
export type Survival = number[];

/** A race is still open when two tokens are, so the error left in a chance to win is below the square of this. */
const NEGLIGIBLE = 2e-5;

/** The share of the tokens that may be left rolling sixes when a turn is taken to be over. */
const STILL_ROLLING = 1e-14;

const SETTLED = { every: 32, within: 1e-8 };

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
    let spread = new Float64Array(end + 1);
    now[state] = 1;
    const survival = [1];
    // Once the tokens left keep their spread over the board, the same share of them finishes at every step.
    let steadyShare: number | null = null;
    for (let left = 1; left > NEGLIGIBLE; survival.push(left)) {
      if (steadyShare !== null) {
        left -= left * steadyShare;
        continue;
      }
      if (extra) addExtraRolls(extra, now, next);
      takeStep(last, now, next);
      [now, next] = [next, now];
      const share = now[end] / left;
      now[end] = 0;
      left = sumOf(now);
      if (survival.length % SETTLED.every !== 0) continue;
      const [before, total] = [spread, left];
      spread = now.map((chance) => chance / total);
      const change = sumOf(spread.map((chance, index) => Math.abs(chance - before[index])));
      if (change < SETTLED.within && share > 0) steadyShare = share;
    }
    return survival;
  };
}

/** Each racer's chance to finish first, given their survival in turns, in the order in which they move. */
export function raceChances(racers: Survival[]): number[] {
  const wins = racers.map(() => 0);
  const turns = Math.min(...racers.map(({ length }) => length));
  let open = 1;
  for (let turn = 1; turn < turns; turn++) {
    for (let racer = 0; racer < racers.length; racer++) {
      const stillOpen = (open * racers[racer][turn]) / racers[racer][turn - 1];
      wins[racer] += open - stillOpen;
      open = stillOpen;
    }
  }
  // What is left is most likely won by the racer who is surest to have finished.
  const left = racers.map((survival) => survival[turns - 1]);
  wins[left.indexOf(Math.min(...left))] += open;
  return wins;
}
