import { phrase } from "@/messages/phrase";
import { accept, refuse, type Result } from "../contract";
import type { Random } from "../random";
import { analyze } from "./analysis/analyze";
import { boardOf, cellOf, kindOf, shapeOf, type Board, type Jump, type Kind } from "./board";
import { checkBoard, MOST_ROLLS } from "./faults";
import type { Rules } from "./house";

export const PACE_IDS = ["short", "medium", "long"] as const;

export type Pace = (typeof PACE_IDS)[number];

export interface BoardRequest {
  pace: Pace;
  size: number;
  rules: Rules;
  /** It matters only where rivals are sent back. */
  players: number;
}

export interface Surprise {
  board: Board;
  /** The expected number of rolls that it aimed at. */
  aim: number;
}

/** Against the same board with nothing on it. On 100 squares: 20, 33 and 70 rolls. */
const STRETCH: Record<Pace, number> = { short: 0.6, medium: 1, long: 2.1 };

/** Few squares, or rules under which jumps matter little, cannot stretch a game so far. The aim is then milder. */
const STRETCH_POWERS = [1, 0.7, 0.45, 0.25, 0.1];

/** Jumps grow longer with the board, so a large one takes fewer for its size. */
const jumpsFor = (size: number): number => Math.max(2, Math.round(Math.min(size / 6, 1.6 * Math.sqrt(size))));

const TRIES = { boards: 3, changes: 250, jumps: 200 };

const MISS = { sought: 0.03, allowed: 0.1 };

function loneRolls(board: Board, rules: Rules): number {
  const checked = checkBoard(board, { ...rules, sendBack: false }, MOST_ROLLS.play);
  return checked.ok ? checked.value.remaining[0] : Infinity;
}

function expectedRolls(board: Board, { rules, players }: BoardRequest): number {
  const checked = checkBoard(board, rules, MOST_ROLLS.play);
  if (!checked.ok) return Infinity;
  return rules.sendBack ? analyze(checked.value, players).expectedRolls : checked.value.remaining[0];
}

/** Adds a jump that draws well: steep, not across the whole board, and with both ends to itself. */
function withJump(jumps: Jump[], kind: Kind, size: number, random: Random): Jump[] {
  const shape = shapeOf(size);
  const used = new Set(jumps.flat());
  for (let tries = 0; tries < TRIES.jumps; tries++) {
    const jump: Jump = [2 + random.below(size - 2), 1 + random.below(size)];
    const [start, end] = jump.map((square) => cellOf(square, shape));
    const [up, across] = [Math.abs(end.row - start.row), Math.abs(end.column - start.column)];
    const shapely = up > 0 && up <= 2 + shape.rows / 3 && across <= Math.min(up + 1, 4);
    if (shapely && kindOf(jump) === kind && !jump.some((square) => used.has(square))) return [...jumps, jump];
  }
  return jumps;
}

/** Scatters snakes and ladders, then keeps each change that brings a lone token's game nearer to the aim. */
function searchBoard({ size, rules }: BoardRequest, aim: number, random: Random): Board {
  const missOf = (jumps: Jump[]): number => Math.abs(Math.log(loneRolls(boardOf(size, jumps), rules) / aim));
  const count = jumpsFor(size);
  const anyKind = (index: number): Kind => (index % 2 === 0 ? "snakes" : "ladders");
  let jumps: Jump[] = [];
  for (let index = 0; index < count; index++) jumps = withJump(jumps, anyKind(index), size, random);

  let miss = missOf(jumps);
  for (let changes = 0; changes < TRIES.changes && miss > MISS.sought; changes++) {
    const index = random.below(jumps.length);
    const kind = kindOf(jumps[index]);
    const plenty = jumps.filter((jump) => kindOf(jump) === kind).length > Math.max(1, count / 3);
    const changed = withJump(jumps.toSpliced(index, 1), plenty ? anyKind(random.below(2)) : kind, size, random);
    const changedMiss = missOf(changed);
    if (changed.length === jumps.length && changedMiss < miss) [jumps, miss] = [changed, changedMiss];
  }
  return boardOf(size, jumps);
}

export function surprise(request: BoardRequest, random: Random): Result<Surprise> {
  const bare = boardOf(request.size, []);
  const bareRolls = expectedRolls(bare, request);
  // Rivals who send each other back lengthen a game, by a share that each try measures anew.
  let loneShare = loneRolls(bare, request.rules) / bareRolls;
  for (const power of STRETCH_POWERS) {
    const aim = Number((bareRolls * STRETCH[request.pace] ** power).toFixed(bareRolls < 20 ? 1 : 0));
    for (let tries = 0; tries < TRIES.boards; tries++) {
      const board = searchBoard(request, aim * loneShare, random);
      const rolls = expectedRolls(board, request);
      if (Math.abs(rolls / aim - 1) <= MISS.allowed) return accept({ board, aim });
      if (rolls < Infinity) loneShare = loneRolls(board, request.rules) / rolls;
    }
  }
  return refuse("no-board", phrase(`snakes.editor.noBoardFound.${request.pace}`, { size: request.size }));
}
