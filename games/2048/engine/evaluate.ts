/**
 * The evaluation of a board: the sum of those of its rows and columns. A tile is given by its rank,
 * the exponent of its value, with 0 for an empty cell. Evaluations are whole numbers, so every search agrees exactly.
 */

export type Ranks = ArrayLike<number>;

const EMPTY_CELL = 270;
const MERGEABLE_TILE = 700;
const RANKS = Array.from({ length: 64 }, (_, rank) => rank);
/** Grows fast enough that every merge of large tiles is a gain. */
const BURDEN = RANKS.map((rank) => Math.round(11 * rank ** 3.5));
/** A line pays for its rises or for its falls, whichever are less, which keeps large tiles at the edge. */
const HEIGHT = RANKS.map((rank) => 47 * rank ** 4);

export function rankOf(value: number): number {
  return value === 0 ? 0 : Math.round(Math.log2(value));
}

/** The line of `size` cells that begins at `first` and goes on in steps of `stride`. */
export function evaluateLine(ranks: Ranks, first: number, stride: number, size: number): number {
  let [evaluation, rises, falls, last] = [0, 0, 0, 0];
  let inRun = false;
  for (let along = 0, cell = first; along < size; along++, cell += stride) {
    const rank = ranks[cell];
    const step = along === 0 ? 0 : HEIGHT[rank] - HEIGHT[ranks[cell - stride]];
    if (step > 0) rises += step;
    else falls -= step;
    if (rank === 0) {
      evaluation += EMPTY_CELL;
      continue;
    }
    evaluation -= BURDEN[rank];
    if (rank === last) evaluation += inRun ? MERGEABLE_TILE : 2 * MERGEABLE_TILE;
    inRun = rank === last;
    last = rank;
  }
  return evaluation - Math.min(rises, falls);
}

export function evaluateBoard(ranks: Ranks, size: number): number {
  let evaluation = 0;
  for (let line = 0; line < size; line++) {
    evaluation += evaluateLine(ranks, line * size, 1, size) + evaluateLine(ranks, line, size, size);
  }
  return evaluation;
}

export interface Scale {
  /** The evaluation of the same tiles in perfect order. */
  tidy: number;
  /** The evaluation of a lost game. It sinks as the tiles grow, so that no disorder ever looks worse than losing. */
  lost: number;
}

export function scaleOf(ranks: number[]): Scale {
  const sorted = ranks.toSorted((a, b) => b - a);
  const tidy = evaluateBoard(sorted, Math.sqrt(ranks.length));
  return { tidy, lost: tidy - 4 * HEIGHT[Math.max(sorted[0], 7)] };
}
