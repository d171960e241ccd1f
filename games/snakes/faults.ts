import { DIE_FACES, jumpFrom, walk, type Board, type Jump, type Square } from "./board";

/** The server rolls for absent players, so a board that hardly ever ends would keep it rolling for years. */
const MOST_MEDIAN_ROLLS = 1000;

function jumpFault({ size }: Board, kind: "snake" | "ladder", [from, to]: Jump): string | null {
  const name = `The ${kind} from ${from} to ${to}`;
  if (Math.min(from, to) < 1 || Math.max(from, to) > size)
    return `${name} leaves the board, which runs from 1 to ${size}.`;
  if (kind === "snake" && to >= from) return `${name} must lead down.`;
  if (kind === "ladder" && to <= from) return `${name} must lead up.`;
  return from === size ? `${name} starts on the last square.` : null;
}

function layoutFault(board: Board): string | null {
  const fault = [
    ...board.snakes.map((snake) => jumpFault(board, "snake", snake)),
    ...board.ladders.map((ladder) => jumpFault(board, "ladder", ladder)),
  ].find(Boolean);
  if (fault) return fault;

  const starts = [...board.snakes, ...board.ladders].map(([from]) => from);
  const twice = starts.find((square, index) => starts.indexOf(square) !== index);
  if (twice !== undefined) return `More than one snake or ladder starts on square ${twice}.`;

  for (const start of starts) {
    const path = [start];
    for (let jump = jumpFrom(board, start); jump && path.length <= starts.length; jump = jumpFrom(board, jump[1])) {
      if (jump[1] === start) return `Squares ${path.join(", ")} lead to each other in a loop.`;
      path.push(jump[1]);
    }
  }
  return null;
}

/** For each square before the last, where each face of the die takes a token. */
function transitions(board: Board): Square[][] {
  return Array.from({ length: board.size }, (_, from) =>
    Array.from({ length: DIE_FACES }, (_, face) => walk(board, from, face + 1).to),
  );
}

function spread(start: Square, neighbors: (square: Square) => Square[]): Set<Square> {
  const reached = new Set([start]);
  for (const square of reached) for (const next of neighbors(square)) reached.add(next);
  return reached;
}

function usuallyEnds(next: Square[][]): boolean {
  const end = next.length;
  let chances = new Float64Array(end + 1);
  chances[0] = 1;
  for (let rolls = 0; rolls < MOST_MEDIAN_ROLLS && chances[end] < 0.5; rolls++) {
    const after = new Float64Array(end + 1);
    after[end] = chances[end];
    for (let from = 0; from < end; from++) for (const to of next[from]) after[to] += chances[from] / DIE_FACES;
    chances = after;
  }
  return chances[end] >= 0.5;
}

/** Why a board cannot be played, naming the squares; null if it can. */
export function boardFault(board: Board): string | null {
  const fault = layoutFault(board);
  if (fault) return fault;

  const next = transitions(board);
  const reachable = spread(0, (square) => next[square] ?? []);
  const canFinish = spread(board.size, (square) => next.flatMap((tos, from) => (tos.includes(square) ? [from] : [])));
  const trapped = [...reachable].filter((square) => !canFinish.has(square));
  if (trapped.length > 0) return `This board is impossible to finish from square ${Math.max(...trapped)}.`;
  return usuallyEnds(next) ? null : `Most games on this board would take over ${MOST_MEDIAN_ROLLS} rolls.`;
}
