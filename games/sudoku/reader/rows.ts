import { chunksOf } from "../../chunks";
import { faulty, gridFrom, placeOf, type Found } from "./found";

export interface Row {
  line: number;
  cells: string;
  filler: boolean;
  sheet: boolean;
  odd?: string;
  /** A blank line stands before it. */
  afterGap: boolean;
}

const COUNTING = /^\.?(123456789|012345678)\.*$/;

function placeOfRows(rows: Row[]): string {
  return placeOf(rows[0].line, rows[rows.length - 1].line);
}

/** The ways to read the fillers: none is a row, all are, or all but those at the ends. */
function withoutPadding(rows: Row[]): Row[] {
  const dashed = rows.some(({ cells, filler }) => !filler && cells.includes("-"));
  const possible = rows.filter(({ filler, sheet }) => !filler || sheet || dashed);
  const certain = possible.filter(({ filler }) => !filler);
  if (certain.length % 9 === 0) return certain.length === 0 && possible.length === 9 ? possible : certain;
  const first = possible.indexOf(certain[0]);
  const end = possible.indexOf(certain[certain.length - 1]) + 1;
  if (end - first >= 9) return possible.slice(first, end);
  // With padding on both sides, nothing tells which of it belongs to the grid.
  if (first === 0) return possible.slice(0, 9);
  return end === possible.length ? possible.slice(-9) : possible;
}

/** Without a heading, and the numbers that label rows and columns. */
function withoutLabels(rows: Row[]): Row[] {
  const body = rows.length === 10 && (COUNTING.test(rows[0].cells) || rows[0].odd) ? rows.slice(1) : rows;
  const labeled =
    body.every(({ cells }) => cells.length >= 10) && COUNTING.test(body.map(({ cells }) => cells[0]).join(""));
  return labeled ? body.map((row) => ({ ...row, cells: row.cells.slice(1) })) : body;
}

/** Without a sheet's empty columns, where they lie on one side only or leave just nine. */
function withoutMargins(rows: Row[]): Row[] {
  const width = rows[0].cells.length;
  if (width === 9 || !rows.every(({ cells, sheet }) => sheet && cells.length === width)) return rows;
  const left = Math.min(...rows.map(({ cells }) => cells.search(/[^.]|$/)));
  const right = Math.max(...rows.map(({ cells }) => cells.search(/\.*$/)));
  const starts = [];
  for (let start = Math.max(0, right - 9); start <= Math.min(left, width - 9); start++) starts.push(start);
  const [start] = starts;
  return starts.length === 1 ? rows.map((row) => ({ ...row, cells: row.cells.slice(start, start + 9) })) : rows;
}

function gridOfNine(given: Row[]): Found {
  const rows = withoutMargins(given);
  const uneven = rows.findIndex(({ cells }) => cells.length !== 9);
  if (uneven === -1)
    return gridFrom(rows.map(({ cells }) => cells).join(""), placeOfRows(rows), rows.find(({ odd }) => odd)?.odd);
  const total = rows.reduce((sum, { cells }) => sum + cells.length, 0);
  const whole = total === 81 ? "" : `, so the puzzle has ${total} cells instead of 81`;
  return faulty(
    placeOf(rows[uneven].line, rows[uneven].line),
    `Row ${uneven + 1} has ${rows[uneven].cells.length} cells instead of 9${whole}.`,
  );
}

/** Null unless the rows make whole grids. */
function wholeGrids(given: Row[]): Found[] | null {
  const rows = withoutLabels(withoutPadding(given));
  if (rows.length % 9 === 0) return chunksOf(rows, 9).map(gridOfNine);
  // A band to a line, or any other wrapping that breaks no row.
  const cells = rows.map((row) => row.cells).join("");
  return cells.length === 81 && rows.every((row) => row.cells.length % 9 === 0)
    ? [gridFrom(cells, placeOfRows(rows))]
    : null;
}

function miscounted(rows: Row[]): Found[] {
  // One short line by itself is a number in a title.
  if (rows.length < 2) return [];
  const total = rows.reduce((sum, { cells }) => sum + cells.length, 0);
  return [
    faulty(placeOfRows(rows), `These are ${rows.length} rows with ${total} cells. A puzzle has 9 rows of 9 cells.`),
  ];
}

/** The puzzles in rows that follow each other. Rows are joined across blank lines only to make a single grid. */
export function gridsOfRows(rows: Row[]): Found[] {
  const groups: Row[][] = [];
  for (const row of rows) {
    if (row.afterGap || groups.length === 0) groups.push([]);
    groups[groups.length - 1].push(row);
  }
  const joined = wholeGrids(rows);
  if (joined && (joined.length === 1 || groups.length === 1)) return joined;

  const found: Found[] = [];
  let loose: Row[] = [];
  for (const group of groups) {
    const grids = wholeGrids(group);
    if (grids) found.push(...miscounted(loose), ...grids);
    loose = grids ? [] : [...loose, ...group];
  }
  return [...found, ...miscounted(loose)];
}
