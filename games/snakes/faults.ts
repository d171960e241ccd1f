import { accept, refuse, type Result } from "../contract";
import { chainOf, squareOf, trapsOf, type Chain } from "./analysis/chain";
import { expectationsOf, type Expectations } from "./analysis/expectations";
import { simulate } from "./analysis/simulate";
import { BOARD_SIZES, jumpsFrom, jumpsOf, SEATS, type Board, type Jump, type Square } from "./board";
import type { Rules } from "./house";
import { courseOf } from "./move";

/** The longest expected game. The server rolls for absent players, so a match must not be able to run for years. */
export const MOST_ROLLS = { analysis: 100_000, play: 2_000 };

/** Enough for a few full tables at the limit for play. */
const CROWD_TRIAL = { mostGames: 40, mostRolls: 40 * SEATS.max * MOST_ROLLS.play, toTheLast: true };

/** A board that passed, with what the check had to work out. */
export interface Sound extends Expectations {
  chain: Chain;
}

function jumpFault({ size }: Board, kind: "snake" | "ladder", [from, to]: Jump): string | null {
  if (Math.min(from, to) < 1 || Math.max(from, to) > size) return `leaves the board, which runs from 1 to ${size}`;
  if (kind === "snake" && to >= from) return "must lead down";
  if (kind === "ladder" && to <= from) return "must lead up";
  return from === size ? "starts on the last square" : null;
}

function layoutFault(board: Board): Result<never> | null {
  const { min, max } = BOARD_SIZES;
  if (board.size < min || board.size > max)
    return refuse("bad-size", `A board has ${min} to ${max} squares, not ${board.size}.`);

  for (const kind of ["snake", "ladder"] as const) {
    for (const jump of board[`${kind}s`]) {
      const fault = jumpFault(board, kind, jump);
      if (fault) return refuse("bad-jump", `The ${kind} from ${jump[0]} to ${jump[1]} ${fault}.`, jump);
    }
  }

  const leads = new Map<Square, Square>();
  for (const [from, to] of jumpsOf(board)) {
    if (leads.has(from)) return refuse("two-jumps", `More than one snake or ladder starts on square ${from}.`, [from]);
    leads.set(from, to);
  }

  for (const start of leads.keys()) {
    const jumps = jumpsFrom(leads, start);
    const loop = jumps.slice(0, jumps.findIndex(([, to]) => to === start) + 1).map(([from]) => from);
    if (loop.length > 0) return refuse("loop", `Squares ${loop.join(", ")} lead to each other in a loop.`, loop);
  }
  return null;
}

/** "the start or squares 1 to 4, 9" */
function namedSquares(squares: Square[]): string {
  const onBoard = squares.filter((square) => square > 0);
  const firsts = onBoard.filter((square) => !onBoard.includes(square - 1));
  const lasts = onBoard.filter((square) => !onBoard.includes(square + 1));
  const runs = firsts.map((first, run) => (first === lasts[run] ? first : `${first} to ${lasts[run]}`));
  const named = `${onBoard.length === 1 ? "square" : "squares"} ${runs.join(", ")}`;
  return [...(squares[0] === 0 ? ["the start"] : []), ...(onBoard.length > 0 ? [named] : [])].join(" or ");
}

function roughly(rolls: number): string {
  if (rolls >= 1e15) return "many trillions of";
  const notation = rolls < 1e6 ? "standard" : "compact";
  return `about ${rolls.toLocaleString("en", { notation, compactDisplay: "long", maximumSignificantDigits: 3 })}`;
}

/** Every square counts: a stretch that few tokens enter adds little to the mean, however long it holds them. */
function lengthFault({ chain, remaining }: Sound, mostRolls: number): Result<never> | null {
  const state = remaining[0] > mostRolls ? 0 : remaining.indexOf(Math.max(...remaining));
  if (remaining[state] <= mostRolls) return null;
  const takes = `would take ${roughly(remaining[state])} rolls to finish. The limit is ${mostRolls.toLocaleString("en")}.`;
  if (state === 0) return refuse("too-long", `This board ${takes}`);
  const square = squareOf(chain, state);
  return refuse("too-long", `From square ${square}, this board ${takes}`, [square]);
}

function crowdFault(chain: Chain): Result<never> | null {
  if (!chain.course.rules.sendBack) return null;
  const { games } = simulate(chain, { ...CROWD_TRIAL, starts: Array<number>(SEATS.max).fill(0) });
  if (games === CROWD_TRIAL.mostGames) return null;
  const limit = MOST_ROLLS.play.toLocaleString("en");
  return refuse("too-long", `With rivals sent back, a full table would take over ${limit} rolls each on this board.`);
}

/** Refuses a board that cannot be finished under these rules, or not in `mostRolls` on average, naming the squares. */
export function checkBoard(board: Board, rules: Rules, mostRolls: number): Result<Sound> {
  const fault = layoutFault(board);
  if (fault) return fault;

  const chain = chainOf(courseOf(board, rules));
  const traps = trapsOf(chain);
  if (traps.length > 0) return refuse("trap", `This board is impossible to finish from ${namedSquares(traps)}.`, traps);

  const sound = { chain, ...expectationsOf(chain) };
  return lengthFault(sound, mostRolls) ?? crowdFault(chain) ?? accept(sound);
}
