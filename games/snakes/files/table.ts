import Papa from "papaparse";
import { FROM_WORDS, kindIn, sizeIn, TO_WORDS, wholeNumber, type Sheet } from "./sheet";

const DELIMITERS = [",", ";", "\t", "|"];

interface Row {
  line: number;
  cells: string[];
}

function rowsOf(text: string, delimiter: string): Row[] {
  let next = 1;
  return Papa.parse<string[]>(text, { delimiter, newline: "\n" }).data.map((cells) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells: cells.map((cell) => cell.trim().replace(/^"(.*)"$/, "$1")) };
  });
}

function columnOf(cells: string[], words: RegExp): number {
  return cells.findIndex((cell) => words.test(cell) && !/\d/.test(cell));
}

function readRows(rows: Row[], header: number): Sheet {
  const [from, to, type] = [FROM_WORDS, TO_WORDS, /^(type|kind)\b/i].map((words) =>
    columnOf(rows[header].cells, words),
  );
  const sheet: Sheet = { jumps: [] };
  rows.forEach(({ line, cells }, index) => {
    const filled = cells.filter(Boolean);
    const size = sizeIn(filled.join(" "), `Line ${line}`);
    if (size !== undefined) sheet.size = size;
    if (size !== undefined || index <= header || filled.some((cell) => /^(totals?|sum)\W*$/i.test(cell))) return;

    const kind = kindIn(type === -1 ? cells.join(" ") : (cells[type] ?? ""));
    const blank = ![cells[from], cells[to]].some((cell) => /\d/.test(cell ?? ""));
    // A row with no number is a heading or a rule, unless it is one snake or ladder whose squares are missing.
    if (blank && !(kind && filled.length > 1)) return;
    const square = (column: number): number =>
      wholeNumber(cells[column] ?? "", `Line ${line}, column “${rows[header].cells[column]}”`);
    sheet.jumps.push({ kind, jump: [square(from), square(to)] });
  });
  return sheet;
}

/** A spreadsheet's rows under a header that names the two squares. Null where there is no such header. */
export function readTable(lines: string[]): Sheet | null {
  for (const delimiter of DELIMITERS) {
    const rows = rowsOf(lines.join("\n"), delimiter);
    const header = rows.findIndex(({ cells }) => columnOf(cells, FROM_WORDS) >= 0 && columnOf(cells, TO_WORDS) >= 0);
    if (header !== -1) return readRows(rows, header);
  }
  return null;
}
