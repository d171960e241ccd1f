/*
 * Survival in turns for boards on which `lengths.ts` would take too long. That follows one token forward until its
 * spread settles. This goes backward, and so serves every state at once: the chance to last `n` turns from a state is
 * the mean, over its throws, of the chance to last `n - 1` from where they lead. It stops after a fixed amount of work,
 * and from there each token goes on finishing at the rate that it had reached.
 */
import type { Chain } from "./chain";
import { NEGLIGIBLE, stepsOf, type Steps } from "./lengths";
import { WINDOW, type Survival } from "./survival";

/** In the units of `lengths.ts`. It buys the largest chain about 1,000 turns. */
const MOST_WORK = 20_000_000;

const MOST_TURNS = 4000;

/** The last rate is measured over so many turns, which evens out a board that can be finished only every so often. */
const RATE_TURNS = 256;

/** Where sixes may go on for ever, so many sweeps follow them. Any further six counts as beginning a turn. */
const SWEEPS = 4;

/** Sets `into` at each of the states to `base` there, plus the mean of `values` over its steps. */
function gather(steps: Steps, states: Int32Array, values: Float64Array, base: Float64Array, into: Float64Array): void {
  const { first, to, chance } = steps;
  for (let index = 0; index < states.length; index++) {
    const state = states[index];
    const last = first[state + 1];
    let sum = base[state];
    for (let step = first[state]; step < last; step++) sum += chance[step] * values[to[step]];
    into[state] = sum;
  }
}

function withTail(head: number[]): Survival {
  const left = head[head.length - 1];
  if (left <= NEGLIGIBLE) return { head, decay: 0 };
  const rate = (left / head[head.length - 1 - RATE_TURNS]) ** (1 / RATE_TURNS);
  const window = Array.from({ length: WINDOW }, (_, turn) => left * rate ** (turn + 1));
  return { head: head.concat(window), decay: rate ** WINDOW };
}

/** The result takes any of the `wanted` states. */
export function estimateSurvivals(chain: Chain, wanted: number[]): (state: number) => Survival {
  const { throws, streaks, end, course } = chain;
  const ending = stepsOf(chain, ({ again }) => !again);
  const extra = stepsOf(chain, ({ again }) => again);
  // A six leads to a longer streak, or else mostly up the board, so in this order one sweep follows most of them.
  const states = Int32Array.from([...throws.keys()].filter((state) => throws[state].length > 0)).sort(
    (a, b) => (b % streaks) - (a % streaks) || b - a,
  );
  const sweeps = course.rules.sixAgain && !course.rules.threeSixes ? SWEEPS : 1;
  const turnWork = ending.to.length + states.length + sweeps * (extra.to.length + states.length);
  const turns = Math.min(MOST_TURNS, Math.floor(MOST_WORK / turnWork));

  const lasts = new Float64Array(end + 1).fill(1, 0, end);
  const [none, byEnding] = [new Float64Array(end + 1), new Float64Array(end + 1)];
  const starts = [...new Set(wanted)];
  const heads = starts.map(() => [1]);
  for (let turn = 0; turn < turns && starts.some((state) => lasts[state] > NEGLIGIBLE); turn++) {
    gather(ending, states, lasts, none, byEnding);
    for (let sweep = 0; sweep < sweeps; sweep++) gather(extra, states, lasts, byEnding, lasts);
    starts.forEach((state, index) => heads[index].push(lasts[state]));
  }
  const survivals = heads.map(withTail);
  return (state) => survivals[starts.indexOf(state)];
}
