import Papa from "papaparse";

/** What one line of a file holds. Cells are kept as text, a character each, so that a stray one can be named. */
export type Piece =
  | { type: "blank" | "rule" | "text" }
  /** A whole puzzle, or something near that length. */
  | { type: "puzzles"; runs: string[] }
  /** `filler` is a line that would be an empty row in one file, and a border or padding in another. */
  | { type: "row"; cells: string; filler: boolean; sheet: boolean; odd?: string };

const CELL = /[0-9._\-xX*?·•]/;
const NOT_CELLS = new RegExp(CELL.source.replace("[", "[^"), "g");
const SPACING = /[\s|!+:'"`(){}=\u2500-\u257f]/g;
const WORD_BREAK = /[\s,;:|=&"'`<>/(){}[\]“”‘’]+/;
const DATE = /^\s*(?:(?:19|20)\d\d([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2(?:19|20)\d\d)(?:\s+\d\d?:[\d:]+)?\s*$/;
const ROW_LABEL = /^\s*[A-Ja-j](?=[\s|:,;])/;

/** Fewer cells than this on a line are a count or a rating, and not a row with a slip in it. */
const SHORTEST_ROW = 6;
const SHORTEST_RUN = 50;

/** Holds the place of a field that is no cell, whose text is the row's `odd`. */
const ODD_FIELD = "\ufffd";

export function strayIn(cells: string): number {
  return cells.search(NOT_CELLS);
}

function straysIn(cells: string): number {
  return cells.match(NOT_CELLS)?.length ?? 0;
}

/** The words of a line that can only be meant as a whole grid: alone, or in a link, a record, XML or JSON. */
export function runsIn(line: string): string[] {
  const words = line.includes("://") ? line.replace(/[?#]/g, " ").split(WORD_BREAK) : line.split(WORD_BREAK);
  return words.filter(
    (word) => word.length >= SHORTEST_RUN && straysIn(word) < 5 && (word.length === 81 || /\d|^\.+$/.test(word)),
  );
}

function cellOfField(field: string): string {
  const value = field.replace(/["'=\s]/g, "").replace(/^(\d)(?:[.,]0+)?(?:e\+?0+)?$/i, "$1");
  return value === "" || /^(null|none)$/i.test(value) ? "." : value;
}

/** A spreadsheet's row, or a table's with a bar around every cell. There an empty field is an empty cell. */
function sheetRow(line: string): Piece | null {
  const delimiter = [";", "\t", ",", "|"].find((mark) => line.split(mark).length > SHORTEST_ROW);
  if (!delimiter) return null;
  const bare = delimiter === "|" ? line.trim().replace(/^\|(.*)\|$/, "$1") : line;
  const [fields] = Papa.parse<string[]>(bare, { delimiter }).data;
  const cells = fields.map(cellOfField);
  const odd = cells.filter((cell) => cell.length !== 1 || straysIn(cell) > 0);
  // One odd field among digits is a slip. More, or one by itself, is a title.
  if (odd.length > 1 || (odd.length === 1 && !cells.some((cell) => /^\d$/.test(cell)))) return null;
  const filler = fields.every((field) => field.trim() === "");
  return {
    type: "row",
    cells: cells.map((cell) => (odd.includes(cell) ? ODD_FIELD : cell)).join(""),
    filler,
    sheet: true,
    odd: odd.at(0),
  };
}

/** 25.3.1978 could be either, and is a row. A date of nine characters mostly repeats a digit, as no row does. */
function isDate(line: string, cells: string): boolean {
  return DATE.test(line) && (cells.length !== 9 || /([1-9]).*\1/.test(cells));
}

function plainRow(line: string): Piece {
  const cells = line.replace(SPACING, "").replace(/[,;]/g, "");
  const strays = straysIn(cells);
  if (cells === "") return { type: "rule" };
  if (!/\d/.test(cells) && strays === 0 && /--|__|\*\*/.test(cells) && (cells.length !== 9 || line.includes("+")))
    return { type: "rule" };
  if (cells.length === 10 && strays === 1 && ROW_LABEL.test(line)) return plainRow(line.replace(ROW_LABEL, ""));
  const slip = strays === 1 && (cells.length === 9 || cells.length > SHORTEST_RUN);
  if (cells.length < SHORTEST_ROW || isDate(line, cells) || (strays > 0 && !slip)) return { type: "text" };
  return { type: "row", cells, filler: /^-+$/.test(cells), sheet: false };
}

export function pieceOf(line: string): Piece {
  const runs = runsIn(line);
  if (runs.length > 0) return { type: "puzzles", runs };
  return sheetRow(line) ?? (line.trim() === "" ? { type: "blank" } : plainRow(line));
}
