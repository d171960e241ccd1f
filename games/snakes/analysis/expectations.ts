import type { Chain } from "./chain";

/** Both are by state, and on average. */
export interface Expectations {
  /** The rolls that a token makes from the state in a game: the start's row of the fundamental matrix. */
  visits: Float64Array;
  /** The rolls that a token in the state has still to make. */
  remaining: Float64Array;
}

/**
 * The chain must have no trap.
 *
 * States are folded into those below them, highest first (the method of Grassmann, Taksar and Heyman). It skips the
 * zeros of which the matrix mostly consists, and never subtracts, so it stays exact however long the game.
 * `into[to * count + from]` is the chance of a step, and `cost[from]` the rolls that it takes; row `count` is the last
 * square.
 */
export function expectationsOf({ throws, end: count }: Chain): Expectations {
  const into = new Float64Array((count + 1) * count);
  throws.forEach((results, from) => results.forEach(({ to }) => (into[to * count + from] += 1 / results.length)));
  const cost = new Float64Array(count).fill(1);
  const folded: { state: number; exits: number[]; leaving: number }[] = [];

  for (let state = count - 1; state >= 0; state--) {
    if (throws[state].length === 0) continue;
    const exits = [count];
    for (let to = 0; to < state; to++) if (into[to * count + state] > 0) exits.push(to);
    const leaving = exits.reduce((sum, to) => sum + into[to * count + state], 0);
    folded.push({ state, exits, leaving });
    for (let from = 0; from < state; from++) {
      if (into[state * count + from] === 0) continue;
      const stays = (into[state * count + from] /= leaving);
      cost[from] += stays * cost[state];
      for (const to of exits) into[to * count + from] += stays * into[to * count + state];
    }
  }

  const visits = new Float64Array(count);
  const remaining = new Float64Array(count + 1);
  visits[0] = 1 / into[count * count];
  for (const { state, exits, leaving } of folded.toReversed()) {
    for (let from = 0; from < state; from++) visits[state] += visits[from] * into[state * count + from];
    remaining[state] = exits.reduce((sum, to) => sum + into[to * count + state] * remaining[to], cost[state]) / leaving;
  }
  return { visits, remaining };
}

export function sumOf(values: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return sum;
}
