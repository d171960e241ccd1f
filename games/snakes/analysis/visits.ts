import type { Chain } from "./chain";

/**
 * How many rolls a token makes from each state, on average: the start's row of the fundamental matrix. Their sum is
 * the expected length. The chain must have no trap.
 *
 * States are folded into those below them, highest first (the method of Grassmann, Taksar and Heyman). It skips the
 * zeros of which the matrix mostly consists, and never subtracts, so it stays exact however long the game.
 * `into[to * count + from]` is the chance of a step; row `count` is the last square.
 */
export function expectedVisits({ throws, end: count }: Chain): Float64Array {
  const into = new Float64Array((count + 1) * count);
  throws.forEach((results, from) => results.forEach(({ to }) => (into[to * count + from] += 1 / results.length)));

  for (let state = count - 1; state > 0; state--) {
    if (throws[state].length === 0) continue;
    const exits = [count];
    for (let to = 0; to < state; to++) if (into[to * count + state] > 0) exits.push(to);
    const leaving = exits.reduce((sum, to) => sum + into[to * count + state], 0);
    for (let from = 0; from < state; from++) {
      if (into[state * count + from] === 0) continue;
      const stays = (into[state * count + from] /= leaving);
      for (const to of exits) into[to * count + from] += stays * into[to * count + state];
    }
  }

  const visits = new Float64Array(count);
  visits[0] = 1 / into[count * count];
  for (let state = 1; state < count; state++)
    for (let from = 0; from < state; from++) visits[state] += visits[from] * into[state * count + from];
  return visits;
}

export function sumOf(values: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return sum;
}
