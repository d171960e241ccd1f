/** Inputs made to be as much work as the schemas allow, for the tests of budgets and for `bench/engine-work.ts`. */
import { DIRECTIONS } from "../games/2048/board";
import type { Input, Mode } from "../games/contract";
import { pick, shuffled, type Random } from "../games/random";
import { envOf, KEYFRAME_VERSIONS, type Logged } from "../games/replay";
import { boardOf, type Board, type Jump } from "../games/snakes/board";
import { DEFAULT_RULES, OVERSHOOT_IDS, type Rules } from "../games/snakes/house";

export const FIVE_RULES: Rules = {
  ...DEFAULT_RULES,
  overshoot: "bounce",
  sixAgain: true,
  threeSixes: true,
  entryRoll: true,
  twoDice: true,
};

const range = (first: number, length: number): number[] => Array.from({ length }, (_, along) => first + along);

const wall = (first: number, length: number, tail: number): Jump[] => range(first, length).map((head) => [head, tail]);

/** Under `FIVE_RULES`, each half holds a token for about 700 rolls. */
export const TWO_HALVES = boardOf(400, [...wall(190, 9, 1), ...wall(385, 9, 201)]);

const SHAPES: ((size: number, widest: number, random: Random) => Jump[])[] = [
  // Rooms, each ending in a wall of snakes that lead back to its start.
  (size, widest, random) => {
    const rooms = 1 + random.below(6);
    const length = Math.floor(size / rooms);
    return range(0, rooms).flatMap((room) =>
      wall((room + 1) * length - widest - 3, widest - random.below(3), room * length + 1),
    );
  },
  // Jumps from anywhere to anywhere, which fill the matrix.
  (size, _, random) => {
    const squares = shuffled(range(1, size - 1), random);
    const starts = squares.splice(0, random.below(Math.floor(0.6 * size)));
    return starts.map((from) => [from, pick(squares, random)]);
  },
  // One long chain of jumps, which many throws enter.
  (size, _, random) => {
    const squares = shuffled(range(1, size - 1), random).slice(0, 2 + random.below(Math.floor(0.8 * size)));
    return squares.slice(1).map((to, index) => [squares[index], to]);
  },
];

/** A lobby refuses some of these. */
export function contrivedBoard(random: Random): { board: Board; rules: Rules } {
  const size = pick([100, 200, 400, 400], random);
  const [sixes, twoDice] = [random.below(4), random.below(3) > 0];
  const overshoot = pick(OVERSHOOT_IDS, random);
  return {
    board: boardOf(size, pick(SHAPES, random)(size, twoDice ? 10 : 5, random)),
    rules: { ...FIVE_RULES, overshoot, sixAgain: sixes > 0, threeSixes: sixes > 1, twoDice },
  };
}

/** A match's log of up to so many rows, with its keyframes. `next` gives each input, which the rules must accept. */
export function logOf(
  mode: Mode,
  seed: string,
  start: unknown,
  rows: number,
  next: (state: unknown, version: number) => Input<unknown>,
): Logged[] {
  const log: Logged[] = [];
  for (let state = start, version = 1; version <= rows && !mode.outcome(state); version++) {
    const input = next(state, version);
    const step = mode.apply(state, input, envOf(seed, 0));
    if (!step.ok) throw new Error(`Refused: ${step.refusal.code}`);
    state = step.value.state;
    log.push({ version, at: 0, input, state: version % KEYFRAME_VERSIONS === 0 ? state : null });
  }
  return log;
}

/** For a practice game of 2048 that lasts: every other action is an undo, but for one in 2,000. */
export function slideOrUndo(_: unknown, version: number): Input<unknown> {
  const undoes = version % 2 === 0 && version % 2000 !== 0;
  const direction = DIRECTIONS[(version >> 1) % 4];
  return { type: "act", seat: 0, action: undoes ? { type: "undo" } : { type: "slide", direction } };
}
