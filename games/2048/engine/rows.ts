import { slidingLines } from "../board";
import { evaluateLine } from "./evaluate";
import { slid } from "./plain";

/** Each is indexed by a row: four bits a rank, with the leftmost cell lowest. */
export interface RowTables {
  left: Uint16Array;
  right: Uint16Array;
  evaluation: Int32Array;
}

const built = new Map<number, RowTables>();

function pack(ranks: number[]): number {
  return ranks.reduce((row, rank, column) => row | (rank << (4 * column)), 0);
}

function build(size: number): RowTables {
  const rows = 16 ** size;
  const tables = { left: new Uint16Array(rows), right: new Uint16Array(rows), evaluation: new Int32Array(rows) };
  const leftward = slidingLines(size, "left").slice(0, 1);
  const rightward = slidingLines(size, "right").slice(0, 1);
  for (let row = 0; row < rows; row++) {
    const ranks = leftward[0].map((column) => (row >>> (4 * column)) & 15);
    tables.left[row] = pack(slid(ranks, leftward) ?? ranks);
    tables.right[row] = pack(slid(ranks, rightward) ?? ranks);
    tables.evaluation[row] = evaluateLine(ranks, 0, 1, size);
  }
  return tables;
}

/** Built on first use, since most processes never search. */
export function rowTables(size: number): RowTables {
  const tables = built.get(size) ?? build(size);
  built.set(size, tables);
  return tables;
}
