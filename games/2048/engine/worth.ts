/**
 * What a board is worth to the engine: the sum of what its rows and columns are worth. A tile is given by its rank,
 * the exponent of its value, with 0 for an empty cell. Worths are whole numbers, so every search agrees exactly.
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
export function lineWorth(ranks: Ranks, first: number, stride: number, size: number): number {
  let [worth, rises, falls, last] = [0, 0, 0, 0];
  let inRun = false;
  for (let along = 0, cell = first; along < size; along++, cell += stride) {
    const rank = ranks[cell];
    const step = along === 0 ? 0 : HEIGHT[rank] - HEIGHT[ranks[cell - stride]];
    if (step > 0) rises += step;
    else falls -= step;
    if (rank === 0) {
      worth += EMPTY_CELL;
      continue;
    }
    worth -= BURDEN[rank];
    if (rank === last) worth += inRun ? MERGEABLE_TILE : 2 * MERGEABLE_TILE;
    inRun = rank === last;
    last = rank;
  }
  return worth - Math.min(rises, falls);
}

export function boardWorth(ranks: Ranks, size: number): number {
  let worth = 0;
  for (let line = 0; line < size; line++) {
    worth += lineWorth(ranks, line * size, 1, size) + lineWorth(ranks, line, size, size);
  }
  return worth;
}

export interface Scale {
  /** The worth of the same tiles in perfect order. */
  tidy: number;
  /** The worth of a lost game. It sinks as the tiles grow, so that no disorder ever looks worse than losing. */
  lost: number;
}

export function scaleOf(ranks: number[]): Scale {
  const sorted = ranks.toSorted((a, b) => b - a);
  const tidy = boardWorth(sorted, Math.sqrt(ranks.length));
  return { tidy, lost: tidy - 4 * HEIGHT[Math.max(sorted[0], 7)] };
}
