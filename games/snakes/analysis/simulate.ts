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
function nextWord(word: number): number {
  word ^= word << 13;
  word ^= word >>> 17;
  return word ^ (word << 5);
}

/** One die's throws are each repeated six times, so that every state has as many as two dice give. */
const SLOTS = DIE_FACES ** 2;

/** At `state * SLOTS + slot`, twice the next state, plus 1 if the turn goes on. */
function packed({ throws }: Chain): Int32Array {
  const results = new Int32Array(throws.length * SLOTS);
  throws.forEach((possible, state) => {
    for (let slot = 0; slot < SLOTS && possible.length > 0; slot++) {
      const { to, again } = possible[slot % possible.length];
      results[state * SLOTS + slot] = to * 2 + Number(again);
    }
  });
  return results;
}

/** The same racers play game after game, on buffers that are made once. */
class Table {
  readonly visits: Float64Array;
  readonly finishes: number[] = [];
  rollsMade = 0;
  private word = 0x2545f491;
  private readonly results: Int32Array;
  /** By state, its square if a token there can be sent back, and otherwise 0. */
  private readonly exposed: Int32Array;
  /** By square, the racer who last stopped there. */
  private readonly lastOn: Int32Array;
  /** These three are by racer. `next` joins those who have not finished in a ring. */
  private readonly states: Int32Array;
  private readonly rolls: Int32Array;
  private readonly next: Int32Array;

  constructor(
    chain: Chain,
    private readonly starts: number[],
  ) {
    const squares = Int32Array.from(chain.throws, (_, state) => squareOf(chain, state));
    this.visits = new Float64Array(chain.end);
    this.results = packed(chain);
    this.exposed = squares.map((square) => (sendsBack(chain.course, square) ? square : 0));
    this.lastOn = new Int32Array(chain.course.size);
    this.states = new Int32Array(starts.length);
    this.rolls = new Int32Array(starts.length);
    this.next = new Int32Array(starts.length);
  }

  /** Plays one game, or as much of it as brings `rollsMade` to the limit. Gives the winner, or -1 if there is none. */
  play(toTheLast: boolean, mostRolls: number): number {
    const { visits, finishes, results, exposed, lastOn, states, rolls, next, starts } = this;
    const end = visits.length;
    for (let racer = 0; racer < starts.length; racer++) {
      states[racer] = starts[racer];
      rolls[racer] = 0;
      next[racer] = (racer + 1) % starts.length;
      lastOn[exposed[starts[racer]]] = racer;
    }
    let word = this.word | 0;
    let rollsMade = this.rollsMade;
    let winner = -1;
    for (let racer = 0, previous = starts.length - 1; rollsMade < mostRolls;) {
      word = nextWord(word);
      const from = states[racer];
      const result = results[from * SLOTS + (((word >>> 8) * SLOTS) >>> 24)];
      const to = result >> 1;
      const square = exposed[to];
      const rival = lastOn[square];
      if (square !== 0 && exposed[states[rival]] === square) states[rival] = 0;
      lastOn[square] = racer;
      states[racer] = to;
      visits[from]++;
      rolls[racer]++;
      rollsMade++;
      if (to === end) {
        finishes[rolls[racer]] = (finishes[rolls[racer]] ?? 0) + 1;
        if (winner === -1) winner = racer;
        if (!toTheLast || previous === racer) break;
        racer = next[previous] = next[racer];
      } else if ((result & 1) === 0) {
        previous = racer;
        racer = next[racer];
      }
    }
    this.word = word;
    this.rollsMade = rollsMade;
    return winner;
  }
}

export function simulate(chain: Chain, { starts, toTheLast, mostGames, mostRolls }: Trial): Tally {
  const table = new Table(chain, starts);
  const wins = starts.map(() => 0);
  let games = 0;
  while (games < mostGames && table.rollsMade < mostRolls) {
    // A game that has begun may overrun the budget, or else long games would be left out of the count.
    const winner = table.play(toTheLast, 2 * mostRolls);
    if (winner === -1) break;
    wins[winner]++;
    games++;
  }
  return { games, wins, finishes: table.finishes, visits: table.visits };
}

/** Equal shares where no game ended. */
export function winShares({ games, wins }: Tally): number[] {
  return wins.map((won) => (games === 0 ? 1 / wins.length : won / games));
}
