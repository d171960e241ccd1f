import { PRESETS } from "../../../games/snakes/presets";

/** The game that every contender plays: the classic snakes and ladders, on a board too long to finish in 100 moves. */

export const BOARD = { ...PRESETS.classic.board, size: 400 };

export const MOVES_PER_MATCH = 100;

const JUMPS = new Map([...BOARD.snakes, ...BOARD.ladders]);

export function land(from: number, roll: number): number {
  const to = from + roll > BOARD.size ? from : from + roll;
  return JUMPS.get(to) ?? to;
}
