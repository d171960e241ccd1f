import Papa from "papaparse";
import { ROW_LABEL } from "./words";

export interface RowPiece {
  type: "row";
  cells: string;
  /** An empty row in one file, and a border or padding in another. */
  filler: boolean;
  sheet: boolean;
  odd?: string;
  /** The number in a label such as "Row 3". */
  number?: number;
  /** The row with a blank for each cell that lists several candidates, where it can be read so. */
  singles?: string;
}

/** What one line of a file holds. Cells are kept as text, a character each, so that a stray one can be named. */
export type Piece =
  | { type: "blank" | "rule" | "text" }
  /** A whole puzzle, or something near that length. */
  | { type: "puzzles"; runs: string[] }
  | RowPiece;

const CELL = /[0-9._\-xX*?·•]/;
const NOT_CELLS = new RegExp(CELL.source.replace("[", "[^"), "g");
const SPACING = /[\s|!+:'"`(){}=\u2500-\u257f]/g;
const WORD_BREAK = /[\s,;:|=&"'`<>/(){}[\]“”‘’]+/;
const DATE = /^\s*(?:(?:19|20)\d\d([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2(?:19|20)\d\d)(?:\s+\d\d?:[\d:]+)?\s*$/;
const ROW_LETTER = /^\s*[A-Ja-j](?=[\s|:,;])/;
export const BARE_PUZZLE = /^[\d.]{81}$/;
export const BARE_ROW = /^[\d.]{9}$/;
const ASCENDING = /^(?=.)1?2?3?4?5?6?7?8?9?$/;

/** Fewer cells than this on a line are a count or a rating, and not a row with a slip in it. */
const SHORTEST_ROW = 6;
const SHORTEST_RUN = 50;

/** Holds the place of a field that is no cell, whose text is the row's `odd`. */
export const ODD_FIELD = "\ufffd";

export function strayIn(cells: string): number {
  return cells.search(NOT_CELLS);
}

export function straysIn(cells: string): number {
  return cells.match(NOT_CELLS)?.length ?? 0;
}

export function withoutSpacing(line: string): string {
  return line.replace(SPACING, "").replace(/[,;]/g, "");
}

/** The words of a line that can only be meant as a whole grid: alone, or in a link, a record, XML or JSON. */
export function runsIn(line: string): string[] {
  if (line.length < SHORTEST_RUN) return [];
  if (BARE_PUZZLE.test(line)) return [line];
  const words = line.includes("://") ? line.replace(/[?#]/g, " ").split(WORD_BREAK) : line.split(WORD_BREAK);
  return words.filter(
    (word) => word.length >= SHORTEST_RUN && straysIn(word) < 5 && (word.length === 81 || /\d|^\.+$/.test(word)),
  );
}

export function cellOfField(field: string): string {
  const value = field.replace(/["'=\s]/g, "").replace(/^(\d)(?:[.,]0+)?(?:e\+?0+)?$/i, "$1");
  return value === "" || /^(null|none|nan)$/i.test(value) ? "." : value;
}

export function fieldsOf(line: string, delimiter: string): string[] {
  return line.includes('"') ? (Papa.parse<string[]>(line, { delimiter }).data.at(0) ?? []) : line.split(delimiter);
}

/** A spreadsheet's row, or a table's with a bar around every cell. There an empty field is an empty cell. */
function sheetRow(line: string): Piece | null {
  const delimiter = [";", "\t", ",", "|"].find((mark) => line.split(mark).length > SHORTEST_ROW);
  if (!delimiter) return null;
  const bare = delimiter === "|" ? line.trim().replace(/^\|(.*)\|$/, "$1") : line;
  const fields = fieldsOf(bare, delimiter);
  const lettered = fields.length === 10 && /^[A-J]$/i.test(fields[0].trim());
  const cells = fields.slice(Number(lettered)).map(cellOfField);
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
  const cells = withoutSpacing(line);
  const strays = straysIn(cells);
  if (cells === "") return { type: "rule" };
  if (!/\d/.test(cells) && strays === 0 && /--|__|\*\*/.test(cells) && (cells.length !== 9 || line.includes("+")))
    return { type: "rule" };
  if (cells.length === 10 && strays === 1 && ROW_LETTER.test(line)) return plainRow(line.replace(ROW_LETTER, ""));
  const slip = strays === 1 && (cells.length === 9 || cells.length > SHORTEST_RUN);
  if (cells.length < SHORTEST_ROW || isDate(line, cells) || (strays > 0 && !slip)) return { type: "text" };
  return { type: "row", cells, filler: /^-+$/.test(cells), sheet: false };
}

/** Nine cells that each list their candidates. SudoCue puts a `u` before a digit that the player entered. */
function candidateRow(line: string): RowPiece | null {
  if (line.length < 18) return null;
  const words = line.match(/[^\s|,;:"\u2500-\u257f]+/g);
  if (words?.length !== 9 || words.every(({ length }) => length === 1)) return null;
  if (!words.every((word) => ASCENDING.test(word) || /^u\d$/.test(word))) return null;
  const singles = words.map((word) => (word.length === 1 ? word : ".")).join("");
  const cells = words.map((word) => (word.length === 1 ? word : ODD_FIELD)).join("");
  return { type: "row", cells, singles, filler: false, sheet: false, odd: words.find(({ length }) => length > 1) };
}

/** The width of a row from a grid of another size: a sheet's short row, or one with numbers over 9. */
export function otherWidth(line: string): number | null {
  const fields = line.split(/[,;\t]/);
  if ([4, 6].includes(fields.length) && /\d/.test(line) && fields.every((field) => /^ *[0-6.]? *$/.test(field)))
    return fields.length;
  if (!/\b[12]\d\b/.test(line)) return null;
  const cells = fields.length > 9 ? fields : line.replaceAll("|", " ").trim().split(/ +/);
  return [12, 16, 25].includes(cells.length) && cells.every((cell) => cell.trim().length <= 2) ? cells.length : null;
}

function rowOf(line: string): Piece {
  if (otherWidth(line)) return { type: "text" };
  return candidateRow(line) ?? sheetRow(line) ?? (line.trim() === "" ? { type: "blank" } : plainRow(line));
}

export function pieceOf(line: string): Piece {
  if (BARE_ROW.test(line) && !DATE.test(line)) return { type: "row", cells: line, filler: false, sheet: false };
  const runs = runsIn(line);
  if (runs.length > 0) return { type: "puzzles", runs };
  const label = ROW_LABEL.exec(line);
  const labeled = label && rowOf(line.slice(label[0].length));
  if (label && labeled?.type === "row") return { ...labeled, filler: false, number: Number(label[1]) };
  return rowOf(line);
}
