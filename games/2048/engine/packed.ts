/**
 * Expectimax for 3×3 and 4×4, with tiles up to 32768.
 *
 * A board is two 32-bit words: `top` holds rows 0 and 1, and `bottom` rows 2 and 3. A row is 16 bits, four to a rank,
 * and indexes the tables that slide it and judge it. Columns are the rows of the transposed board. A 3×3 board is the
 * upper left of the same layout. Every argument and result is a small integer, so the search allocates nothing.
 */
import { rowTables, type RowTables } from "./rows";
import type { Limits, Searched } from "./search";

const SLOT_BITS = 16;
/** The transposition table. A slot is four words: top, bottom, a tag of the search and the depth, and the evaluation. */
const known = new Int32Array(4 << SLOT_BITS);
const TAGS_PER_SEARCH = 64;
const NO_MOVE = -(2 ** 30);

let lastTag = 0;

/** Transposes the two 2×2 blocks of a word. */
function flipBlocks(word: number): number {
  return (word & 0xf0f00f0f) | ((word & 0x0000f0f0) << 12) | ((word & 0x0f0f0000) >>> 12);
}

function transposedTop(top: number, bottom: number): number {
  return (flipBlocks(top) & 0x00ff00ff) | ((flipBlocks(bottom) & 0x00ff00ff) << 8);
}

function transposedBottom(top: number, bottom: number): number {
  return (flipBlocks(bottom) & 0xff00ff00) | ((flipBlocks(top) & 0xff00ff00) >>> 8);
}

function slideRows(word: number, table: Uint16Array): number {
  return table[word & 0xffff] | (table[word >>> 16] << 16);
}

/** A new tag empties the table without touching it, so that no answer depends on an earlier search. */
function freshTag(): number {
  if (lastTag > 2 ** 29) {
    known.fill(0);
    lastTag = 0;
  }
  return (lastTag += TAGS_PER_SEARCH);
}

class Tree {
  work = 0;
  private readonly tag = freshTag();
  private readonly tables: RowTables;
  /** The lowest bit of each cell that is on the board. */
  private readonly topCells: number;
  private readonly bottomCells: number;
  /** Takes back what the empty fourth row and column of a 3×3 board would add. */
  private readonly padding: number;

  constructor(
    size: number,
    private readonly limits: Limits,
  ) {
    this.tables = rowTables(size);
    this.topCells = size === 4 ? 0x11111111 : 0x01110111;
    this.bottomCells = size === 4 ? 0x11111111 : 0x00000111;
    this.padding = size === 4 ? 0 : 2 * this.tables.evaluation[0];
  }

  across(top: number, bottom: number, table: Uint16Array, left: number, rarity: number): number {
    const slidTop = slideRows(top, table);
    const slidBottom = slideRows(bottom, table);
    return slidTop === top && slidBottom === bottom ? NO_MOVE : this.expected(slidTop, slidBottom, left, rarity);
  }

  /** Takes the transposed board. */
  upOrDown(top: number, bottom: number, table: Uint16Array, left: number, rarity: number): number {
    const slidTop = slideRows(top, table);
    const slidBottom = slideRows(bottom, table);
    if (slidTop === top && slidBottom === bottom) return NO_MOVE;
    return this.expected(transposedTop(slidTop, slidBottom), transposedBottom(slidTop, slidBottom), left, rarity);
  }

  private bestSlide(top: number, bottom: number, left: number, rarity: number): number {
    const { tables } = this;
    const turnedTop = transposedTop(top, bottom);
    const turnedBottom = transposedBottom(top, bottom);
    const best = Math.max(
      this.upOrDown(turnedTop, turnedBottom, tables.left, left, rarity),
      this.upOrDown(turnedTop, turnedBottom, tables.right, left, rarity),
      this.across(top, bottom, tables.left, left, rarity),
      this.across(top, bottom, tables.right, left, rarity),
    );
    return best === NO_MOVE ? this.limits.lost : best;
  }

  private rowsWorth(word: number): number {
    return this.tables.evaluation[word & 0xffff] + this.tables.evaluation[word >>> 16];
  }

  private expected(top: number, bottom: number, left: number, rarity: number): number {
    if (++this.work <= this.limits.mostWork && left > 0 && rarity <= this.limits.rarest) {
      return this.overNewTiles(top, bottom, left, rarity);
    }
    const columns = this.rowsWorth(transposedTop(top, bottom)) + this.rowsWorth(transposedBottom(top, bottom));
    return this.rowsWorth(top) + this.rowsWorth(bottom) + columns - this.padding;
  }

  private overNewTiles(top: number, bottom: number, left: number, rarity: number): number {
    const slot = (Math.imul(Math.imul(top, 0x9e3779b1) ^ (top >>> 15) ^ bottom, 0x85ebca6b) >>> (32 - SLOT_BITS)) * 4;
    if (known[slot] === top && known[slot + 1] === bottom && known[slot + 2] === this.tag + left)
      return known[slot + 3];

    const emptyTop = ~(top | (top >>> 1) | (top >>> 2) | (top >>> 3)) & this.topCells;
    const emptyBottom = ~(bottom | (bottom >>> 1) | (bottom >>> 2) | (bottom >>> 3)) & this.bottomCells;
    // The product adds all the nibbles up in the highest.
    const empty = Math.imul(emptyTop + emptyBottom, 0x11111111) >>> 28;
    const { foursInTen } = this.limits;
    let total = 0;
    for (let rest = emptyTop | (emptyBottom << 1); rest !== 0; rest &= rest - 1) {
      const lowest = rest & -rest;
      const inTop = lowest & 0x11111111;
      const inBottom = (lowest >>> 1) & 0x11111111;
      total += (10 - foursInTen) * this.bestSlide(top | inTop, bottom | inBottom, left - 1, rarity * empty);
      if (foursInTen === 0) continue;
      total += foursInTen * this.bestSlide(top | (inTop << 1), bottom | (inBottom << 1), left - 1, rarity * empty * 10);
    }
    known[slot] = top;
    known[slot + 1] = bottom;
    known[slot + 2] = this.tag + left;
    known[slot + 3] = Math.floor(total / (10 * empty));
    return known[slot + 3];
  }
}

export function searchPacked(ranks: number[], limits: Limits): Searched {
  const size = Math.sqrt(ranks.length);
  const words = [0, 0];
  ranks.forEach((rank, cell) => {
    const row = Math.floor(cell / size);
    words[row >> 1] |= rank << (16 * (row & 1) + 4 * (cell % size));
  });
  const [top, bottom] = words;
  const { left, right } = rowTables(size);
  const tree = new Tree(size, limits);
  const evaluations = [
    ...[left, right].map((table) =>
      tree.upOrDown(transposedTop(top, bottom), transposedBottom(top, bottom), table, limits.depth, 1),
    ),
    ...[left, right].map((table) => tree.across(top, bottom, table, limits.depth, 1)),
  ];
  return {
    evaluations: evaluations.map((evaluation) => (evaluation === NO_MOVE ? null : evaluation)),
    work: tree.work,
  };
}
