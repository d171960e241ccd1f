import type { Square } from "../board";
import { diceCount, DIE_FACES, move, type Course, type Move } from "../move";

/**
 * One token's Markov chain, a roll at a step. A state is `square * streaks + sixes`, so the start is 0 and the last
 * square is the highest. A state that no token reaches has no throws.
 */
export interface Chain {
  course: Course;
  /** 3 where sixes in a row are counted, and otherwise 1. */
  streaks: number;
  end: number;
  /** By state, the result of each equally likely throw. */
  throws: Throw[][];
  /** The fewest rolls from the start to each state; -1 where there is no way. */
  distance: Int32Array;
}

export interface Throw {
  to: number;
  again: boolean;
}

const FACES = Array.from({ length: DIE_FACES }, (_, face) => face + 1);

const DICE = { 1: FACES.map((face) => [face]), 2: FACES.flatMap((first) => FACES.map((second) => [first, second])) };

export function squareOf({ streaks }: Chain, state: number): Square {
  return Math.floor(state / streaks);
}

export function movesFrom(chain: Chain, state: number): Move[] {
  const from = squareOf(chain, state);
  return DICE[diceCount(chain.course, from)].map((dice) => move(chain.course, from, state % chain.streaks, dice));
}

export function chainOf(course: Course): Chain {
  const streaks = course.rules.threeSixes ? 3 : 1;
  const end = course.size * streaks;
  const throws = Array.from({ length: end + 1 }, (): Throw[] => []);
  const distance = new Int32Array(end + 1).fill(-1, 1);
  const chain = { course, streaks, end, throws, distance };
  const queue = [0];
  for (const state of queue) {
    throws[state] = movesFrom(chain, state).map(({ to, sixes, again }) => ({ to: to * streaks + sixes, again }));
    for (const { to } of throws[state]) {
      if (distance[to] !== -1) continue;
      distance[to] = distance[state] + 1;
      if (to !== end) queue.push(to);
    }
  }
  return chain;
}

/** The squares that a token can reach and never finish from, in order. */
export function trapsOf(chain: Chain): Square[] {
  const sources = chain.throws.map((): number[] => []);
  chain.throws.forEach((throws, from) => throws.forEach(({ to }) => sources[to].push(from)));
  const finishing = new Set([chain.end]);
  for (const state of finishing) for (const from of sources[state]) finishing.add(from);
  const trapped = chain.throws.flatMap((throws, state) => (throws.length > 0 && !finishing.has(state) ? [state] : []));
  return [...new Set(trapped.map((state) => squareOf(chain, state)))];
}
