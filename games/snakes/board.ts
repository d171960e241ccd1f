/** From 1 to the board's size. A token off the board is on 0. */
export type Square = number;

/** A snake from its head to its tail, or a ladder from its foot to its top. */
export type Jump = [from: Square, to: Square];

export interface Board {
  size: number;
  snakes: Jump[];
  ladders: Jump[];
}

export const BOARD_SIZES = { min: 10, max: 400 };

export const DIE_FACES = 6;

export interface Walk {
  /** Where the roll leads, before any snake or ladder. */
  landing: Square;
  /** The snakes and ladders taken from there, in order. */
  jumps: Jump[];
  to: Square;
}

export function jumpFrom({ snakes, ladders }: Board, square: Square): Jump | undefined {
  return snakes.find(([head]) => head === square) ?? ladders.find(([foot]) => foot === square);
}

/** What a roll does to a token. A roll past the last square stays put, and jumps chain. */
export function walk(board: Board, from: Square, roll: number): Walk {
  const landing = from + roll > board.size ? from : from + roll;
  const jumps: Jump[] = [];
  let to = landing;
  for (let jump = jumpFrom(board, to); jump; jump = jumpFrom(board, to)) {
    jumps.push(jump);
    to = jump[1];
  }
  return { landing, jumps, to };
}
