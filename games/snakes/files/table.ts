/** Finds the columns and the header of a spreadsheet's text, or of any other text in columns. */
import Papa from "papaparse";
import type { ChosenColumns } from "./columns";
import type { Line, RawBoard } from "./raw-board";
import { filledIn, knownLayout, numericIn, readRows, type Row } from "./rows";
import { KIND_WORDS, kindIn, says } from "./words";

const DELIMITERS = [",", ";", "\t", "|", " "];

/** Without those that hold no letter or digit. */
function rowsOf(lines: Line[], delimiter: string): Row[] {
  const text = lines.map((line) => (delimiter === " " ? line.text.trim().replace(/\s+/g, " ") : line.text)).join("\n");
  let next = 0;
  const rows = Papa.parse<string[]>(text, { delimiter, newline: "\n" }).data.map((cells) => {
    const { place } = lines[next];
    const joined = cells.join("");
    next += joined.split("\n").length;
    return { place, cells: cells.map((cell) => cell.trim().replace(/^"(.*)"$/, "$1")) };
  });
  // Before headings with spaces between, "#" may mark a comment and be no column.
  return rows
    .filter(({ cells }) => filledIn(cells).length > 0)
    .map((row, index, all) =>
      delimiter === " " && row.cells[0] === "#" && row.cells.length === (all.at(index + 1)?.cells.length ?? 0) + 1
        ? { ...row, cells: row.cells.slice(1) }
        : row,
    );
}

/** A row of words right above the first numbers. */
function unknownHeader(rows: Row[], delimiter: string): number {
  const first = rows.findIndex(({ cells }) => numericIn(cells).length > 1);
  if (first < 1) return -1;
  const [{ cells }, values] = [rows[first - 1], rows[first].cells];
  const isTitle = (text: string): boolean => /\d\D+\d|:$/.test(text) || (says(text, ...KIND_WORDS) && !kindIn(text));
  if (numericIn(cells).length > 0 || cells.some(isTitle)) return -1;
  if (delimiter === " " && (cells.length !== values.length || says(cells.join(" "), "board", ...KIND_WORDS))) return -1;
  return numericIn(values).filter((column) => cells[column]).length > 1 ? first - 1 : -1;
}

/** Null where the text has no header. */
export function readTable(lines: Line[], chosen: ChosenColumns | undefined): RawBoard[] | null {
  const tables = DELIMITERS.map((delimiter) => ({ delimiter, rows: rowsOf(lines, delimiter) }));
  for (const { delimiter, rows } of tables) {
    const start = rows.findIndex((row, index) => {
      const below = rows.at(index + 1);
      // A sentence is also words with spaces between.
      const isLevel = below?.cells.length === row.cells.length && numericIn(below.cells).length > 1;
      return (delimiter !== " " || isLevel) && knownLayout(row, below) !== null;
    });
    if (start !== -1) return readRows(rows, start, chosen);
  }
  for (const { delimiter, rows } of tables) {
    const start = unknownHeader(rows, delimiter);
    if (start !== -1) return readRows(rows, start, chosen);
  }
  return null;
}

/** Columns with no header, which only the player can explain. Null where the text is not in columns. */
export function readBareTable(lines: Line[], chosen: ChosenColumns | undefined): RawBoard[] | null {
  for (const delimiter of DELIMITERS) {
    const rows = rowsOf(lines, delimiter);
    const numeric = rows.filter(({ cells }) => numericIn(cells).length > (chosen ? 1 : 2));
    if (numeric.length < (chosen ? 1 : 2) || numeric.some(({ cells }) => cells.length !== numeric[0].cells.length))
      continue;
    const start = rows.indexOf(numeric[0]);
    return readRows(rows.toSpliced(start, 0, { ...numeric[0], cells: numeric[0].cells.map(() => "") }), start, chosen);
  }
  return null;
}
