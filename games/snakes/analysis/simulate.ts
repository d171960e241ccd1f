import { DIE_FACES, sendsBack } from "../move";
import { squareOf, type Chain } from "./chain";

/** Games played out on the chain, for the one rule under which tokens affect each other: sending rivals back. */

export interface Trial {
  /** Each racer's state, in the order in which they move. */
  starts: number[];
  /** Whether a game goes on after its winner, until every token has finished. */
  toTheLast: boolean;
  /** It stops at whichever comes first. */
  mostGames: number;
  mostRolls: number;
}

export interface Tally {
  /** Those that had a winner. */
  games: number;
  wins: number[];
  /** At index `n`, how many tokens finished with their `n`th roll. It has holes. */
  finishes: number[];
  /** By state, the rolls made from it. */
  visits: Float64Array;
}

/** Marsaglia's xorshift, from a fixed seed, so that one position always gets one estimate. HMAC would be too slow. */
function shuffle(word: number): number {
  word ^= word << 13;
  word ^= word >>> 17;
  return word ^ (word << 5);
}

/** One die's throws are each repeated six times, so that every state has as many as two dice give. */
const SLOTS = DIE_FACES ** 2;

/** At `state * SLOTS + slot`, twice the next state, plus 1 if the turn goes on. */
function packed({ throws }: Chain): Int16Array {
  const table = new Int16Array(throws.length * SLOTS);
  throws.forEach((results, state) => {
    for (let slot = 0; slot < SLOTS && results.length > 0; slot++) {
      const { to, again } = results[slot % results.length];
      table[state * SLOTS + slot] = to * 2 + Number(again);
    }
  });
  return table;
}

export function simulate(chain: Chain, { starts, toTheLast, mostGames, mostRolls }: Trial): Tally {
  const { course, end } = chain;
  const table = packed(chain);
  // By state, its square if a token there can be sent back, and otherwise 0.
  const exposed = Int16Array.from(chain.throws, (_, state) => squareOf(chain, state)).map((square) =>
    sendsBack(course, square) ? square : 0,
  );
  const racers = starts.length;
  const [states, rolls] = [new Int32Array(racers), new Int32Array(racers)];
  // By square, the racer who last stopped there.
  const lastOn = new Int8Array(course.size);
  const visits = new Float64Array(end);
  const wins = starts.map(() => 0);
  const finishes: number[] = [];
  let games = 0;
  let word = 0x2545f491;

  for (let budget = mostRolls; games < mostGames && budget > 0;) {
    states.set(starts);
    rolls.fill(0);
    for (let racer = 0; racer < racers; racer++) lastOn[exposed[starts[racer]]] = racer;
    // A game that has begun may overrun the budget, or else long games would be left out of the count.
    for (
      let racer = 0, racing = racers;
      racing > 0 && budget > -mostRolls;
      racer = racer + 1 === racers ? 0 : racer + 1
    ) {
      for (let again = states[racer] !== end; again; budget--) {
        word = shuffle(word);
        const result = table[states[racer] * SLOTS + (((word >>> 8) * SLOTS) >>> 24)];
        const to = result >> 1;
        again = (result & 1) === 1;
        visits[states[racer]]++;
        rolls[racer]++;
        const square = exposed[to];
        if (square !== 0 && exposed[states[lastOn[square]]] === square) states[lastOn[square]] = 0;
        lastOn[square] = racer;
        states[racer] = to;
        if (to !== end) continue;
        finishes[rolls[racer]] = (finishes[rolls[racer]] ?? 0) + 1;
        if (racing === racers) {
          wins[racer]++;
          games++;
        }
        racing = toTheLast ? racing - 1 : 0;
      }
    }
  }
  return { games, wins, finishes, visits };
}

/** Equal shares where no game ended. */
export function winShares({ games, wins }: Tally): number[] {
  return wins.map((won) => (games === 0 ? 1 / wins.length : won / games));
}
