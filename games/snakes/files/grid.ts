/** The grid of programming exercises. Its rows wind up from the bottom left, and a cell is where it leads, or -1. */
import { cellOf } from "../board";
import { readRemark, setSize } from "./settings";
import { emptySheet, isWhole, Misread, wholeNumber, type Line, type Sheet } from "./sheet";

const NO_JUMP = -1;

export function isGrid(rows: unknown[]): rows is unknown[][] {
  if (rows.length < 2 || !rows.every((row) => Array.isArray(row) && row.length > 2)) return false;
  const cells = rows.flat();
  return cells.filter((cell) => Number(cell) === NO_JUMP).length >= cells.length / 3;
}

export function addGrid(sheet: Sheet, rows: unknown[][]): void {
  const shape = { rows: rows.length, columns: rows[0].length };
  const uneven = rows.findIndex((row) => row.length !== shape.columns);
  if (uneven !== -1)
    throw new Misread(
      `Row ${uneven + 1} of the grid has ${rows[uneven].length} cells, but row 1 has ${shape.columns}.`,
    );
  setSize(sheet, shape.rows * shape.columns, "The grid");
  for (let square = 1; square <= shape.rows * shape.columns; square++) {
    const { row, column } = cellOf(square, shape);
    const to = wholeNumber(rows[shape.rows - 1 - row][column], `Row ${shape.rows - row} of the grid`);
    if (to !== NO_JUMP) sheet.jumps.push({ jump: [square, to] });
  }
}

/** Null for any other text. */
export function readGrid(given: Line[]): Sheet[] | null {
  // In a program, each row has its brackets.
  const lines = given.flatMap(({ text, place }) => text.split(/[[\]{}]/).map((part) => ({ text: part, place })));
  const cellsOf = ({ text }: Line): string[] => text.split(/[\s,;|]+/).filter(Boolean);
  const isRow = (line: Line): boolean => cellsOf(line).length > 2 && cellsOf(line).every(isWhole);
  const rows = lines.filter(isRow).map(cellsOf);
  if (!isGrid(rows)) return null;
  const sheet = emptySheet();
  // The grid's sides may stand above it.
  const sides = [`${rows.length}`, `${rows.length} ${rows[0].length}`];
  for (const line of lines) if (!isRow(line) && !sides.includes(cellsOf(line).join(" "))) readRemark(sheet, line);
  addGrid(sheet, rows);
  return [sheet];
}
