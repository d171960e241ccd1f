/** The grid of programming exercises. Its rows wind up from the bottom left, and a cell is where it leads, or -1. */
import { phrase } from "@/messages/phrase";
import { cellOf } from "../board";
import { emptyRawBoard, isWhole, ReadError, wholeNumber, type Line, type RawBoard } from "./raw-board";
import { readRemark, setSize } from "./settings";

const NO_JUMP = -1;

export function isGrid(rows: unknown[]): rows is unknown[][] {
  if (rows.length < 2 || !rows.every((row) => Array.isArray(row) && row.length > 2)) return false;
  const cells = rows.flat();
  return cells.filter((cell) => Number(cell) === NO_JUMP).length >= cells.length / 3;
}

export function addGrid(raw: RawBoard, rows: unknown[][]): void {
  const shape = { rows: rows.length, columns: rows[0].length };
  const uneven = rows.findIndex((row) => row.length !== shape.columns);
  if (uneven !== -1)
    throw new ReadError(
      phrase("snakes.editor.faults.unevenGrid", {
        row: uneven + 1,
        cells: rows[uneven].length,
        expected: shape.columns,
      }),
    );
  setSize(raw, shape.rows * shape.columns, phrase("snakes.editor.places.grid"));
  for (let square = 1; square <= shape.rows * shape.columns; square++) {
    const { row, column } = cellOf(square, shape);
    const place = phrase("snakes.editor.places.gridRow", { row: shape.rows - row });
    const to = wholeNumber(rows[shape.rows - 1 - row][column], place);
    if (to !== NO_JUMP) raw.jumps.push({ jump: [square, to] });
  }
}

/** Null for any other text. */
export function readGrid(given: Line[]): RawBoard[] | null {
  // In a program, each row has its brackets.
  const lines = given.flatMap(({ text, place }) => text.split(/[[\]{}]/).map((part) => ({ text: part, place })));
  const cellsOf = ({ text }: Line): string[] => text.split(/[\s,;|]+/).filter(Boolean);
  const isRow = (line: Line): boolean => cellsOf(line).length > 2 && cellsOf(line).every(isWhole);
  const rows = lines.filter(isRow).map(cellsOf);
  if (!isGrid(rows)) return null;
  const raw = emptyRawBoard();
  // The grid's sides may stand above it.
  const sides = [`${rows.length}`, `${rows.length} ${rows[0].length}`];
  for (const line of lines) if (!isRow(line) && !sides.includes(cellsOf(line).join(" "))) readRemark(raw, line);
  addGrid(raw, rows);
  return [raw];
}
