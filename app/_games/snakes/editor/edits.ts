import { boardOf, jumpsOf, kindOf, type Board, type Jump, type Square } from "@/games/snakes/board";

/** The end of a jump that the player has picked to move. `jump` is null for one that is being drawn. */
export interface PickedEnd {
  square: Square;
  jump: Jump | null;
}

const same = (a: Jump, b: Jump | null): boolean => a[0] === b?.[0] && a[1] === b[1];

/** Where a chain has two ends on one square, the jump that starts there is taken. */
export function endAt(board: Board, square: Square): PickedEnd {
  const jumps = jumpsOf(board);
  return { square, jump: jumps.find(([from]) => from === square) ?? jumps.find(([, to]) => to === square) ?? null };
}

/** The jump that dropping on a square makes; null if it would change nothing or have no length. */
export function dropped({ square, jump: old }: PickedEnd, target: Square): Jump | null {
  const jump: Jump = old?.[0] === square ? [target, old[1]] : [old?.[0] ?? square, target];
  return target === square || jump[0] === jump[1] ? null : jump;
}

export function without(board: Board, gone: Jump | null): Board {
  const others = (jumps: Jump[]): Jump[] => jumps.filter((jump) => !same(jump, gone));
  return { ...board, snakes: others(board.snakes), ladders: others(board.ladders) };
}

/** Its direction makes it a snake or a ladder. */
export function withJump(board: Board, jump: Jump): Board {
  return { ...board, [kindOf(jump)]: [...board[kindOf(jump)], jump] };
}

/** Without the jumps that no longer fit. */
export function resized(board: Board, size: number): Board {
  if (size >= board.size) return { ...board, size };
  return boardOf(
    size,
    jumpsOf(board).filter(([from, to]) => from < size && to <= size),
  );
}
