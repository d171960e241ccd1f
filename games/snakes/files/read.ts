/** Boards from a user's text. All that a text holds is understood, known to be harmless, or reported. */
import { accept, refuse, type Result } from "../../contract";
import { linesOf, printable, SHEET_LINE } from "../../text";
import { BOARD_SIZES, kindOf, LONGEST_NAME, type Board, type Jump, type Kind } from "../board";
import type { Overshoot } from "../house";
import { isEnd, roleOf, UnclearColumns, type Chosen, type Column } from "./columns";
import { readCounts } from "./counts";
import { readGrid } from "./grid";
import { readJson } from "./json";
import { DEFAULT_SIZE, readRemark, setSize, settle } from "./settings";
import { emptySheet, Misread, quoted, type Line, type Sheet } from "./sheet";
import { readBareTable, readTable } from "./table";
import { readTyped } from "./typed";
import { KIND_WORDS, kindIn, saysOnly } from "./words";

export const MOST_BYTES = 100 * 1024;

const MOST_NOTES = 8;

/** A board as it was read. `checkBoard` says whether it can be played. */
export interface Import {
  name?: string;
  board: Board;
  overshoot?: Overshoot;
  switches?: Sheet["switches"];
  /** What the text held that is not in the board, if anything. */
  notes?: string[];
}

/** A refusal has `columns` where the player can mend it by choosing among them. */
export type Reading = Result<Import[]> & { columns?: Column[] };

const FENCE = /^\s*(```|sep=.\s*$)/;

const COMMENT = /^\s*(?:#+|\/\/)/;

/** What copying leaves behind: terminal colors, HTML tags, Markdown's stars and control characters. */
const LITTER =
  /\p{Cc}\[[\d;]*m|<\/?(?:[abipu]|br|div|span|em|strong|font|code|pre|[uo]l|li|h\d|html|body)\b[^<>]{0,200}>|&nbsp;|\*\*|(?!\t)\p{Cc}/giu;

/** Not so a heading in Markdown, a header whose first column is "#", or a jump with its number. */
function isComment(text: string): boolean {
  if (!COMMENT.test(text)) return false;
  const rest = text.replace(COMMENT, "");
  if (kindIn(rest) && saysOnly(rest, ...KIND_WORDS) && !/\d/.test(rest)) return false;
  if (/^ *[,;\t|]|^\d+\D+\d+\D+\d+\D*$/.test(rest)) return false;
  const roles = rest
    .trim()
    .split(/[,;\t|]/.test(rest) ? /[,;\t|]/ : " ")
    .map(roleOf);
  return roles.filter(isEnd).length < 2 || roles.filter((role) => role === "unknown").length > 1;
}

function readText(lines: Line[], chosen: Chosen | undefined): Sheet[] {
  const known = readTable(lines, chosen) ?? (chosen ? readBareTable(lines, chosen) : null) ?? readGrid(lines);
  try {
    return known ?? readCounts(lines) ?? readTyped(lines);
  } catch (error) {
    const bare = readBareTable(lines, chosen);
    if (bare) return bare;
    throw error;
  }
}

function readLines(all: Line[], chosen: Chosen | undefined): Sheet[] {
  const uncommented = all.map((line) => (FENCE.test(line.text) || isComment(line.text) ? { ...line, text: "" } : line));
  // Blank lines in a row say no more than one.
  const lines = uncommented.filter(({ text }, index) => text !== "" || uncommented[index - 1]?.text);
  const sheets = /^\s*(\{|\[(?!\s*\p{L}))/u.test(lines.map(({ text }) => text).join(""))
    ? readJson(lines, chosen)
    : readText(
        lines.map((line) => ({ ...line, text: line.text.replace(LITTER, "").replace(/ +/g, " ") })),
        chosen,
      );
  for (const { text, place } of all)
    if (isComment(text)) readRemark(sheets[0], { text: text.replace(COMMENT, ""), place }, true);
  return sheets;
}

/** The sheets of one board: its snakes, its ladders, its settings. */
function joined(sheets: Sheet[]): Sheet {
  const whole = emptySheet();
  for (const { size, jumps, counts, strays, notes, ...settings } of sheets) {
    if (size !== undefined) setSize(whole, size, "Over all sheets");
    Object.assign(whole, settings, {
      jumps: [...whole.jumps, ...jumps],
      counts: [...whole.counts, ...counts],
      strays: [...whole.strays, ...strays],
      notes: [...whole.notes, ...notes],
    });
  }
  return whole;
}

/** A workbook's sheets make one board, unless two hold the same kind of jump. Then each is a board. */
function readWorkbook(texts: string[], chosen: Chosen | undefined): Sheet[] {
  const tabs: { name: string; lines: Line[] }[] = [];
  for (const text of texts) {
    const name = SHEET_LINE.exec(text)?.[1];
    // A sheet's name may be the heading of its jumps.
    if (name !== undefined) tabs.push({ name, lines: [{ text: kindIn(name) ?? "", place: `Sheet ${quoted(name)}` }] });
    else {
      const { lines } = tabs[tabs.length - 1];
      lines.push({ text, place: `${lines[0].place}, row ${lines.length}` });
    }
  }
  const sheets = tabs.flatMap(({ name, lines }) => readLines(lines, chosen).map((sheet) => ({ name, sheet })));
  const boards = sheets.filter(({ sheet }) => sheet.jumps.length > 0);
  const others = sheets.filter(({ sheet }) => sheet.jumps.length === 0).map(({ sheet }) => sheet);
  const kinds = boards.flatMap(({ sheet }) => [...new Set(sheet.jumps.map(({ kind, jump }) => kind ?? kindOf(jump)))]);
  if (new Set(kinds).size === kinds.length) return [joined(sheets.map(({ sheet }) => sheet))];
  return boards.map(({ name, sheet }) => ({ name, ...joined([...others, sheet]) }));
}

function sheetsOf(text: string, chosen: Chosen | undefined): Sheet[] {
  // Folding would turn a superscript into one more digit of the number before it.
  const texts = linesOf(text.replace(/[²³¹⁰-⁹]/g, " $&").normalize("NFKC"));
  if (SHEET_LINE.test(texts[0])) return readWorkbook(texts, chosen);
  return readLines(
    texts.map((line, index) => ({ text: line, place: `Line ${index + 1}` })),
    chosen,
  );
}

function importOf(sheet: Sheet): Import {
  if (sheet.jumps.length > BOARD_SIZES.max)
    throw new Misread(`There are ${sheet.jumps.length} snakes and ladders. The limit is ${BOARD_SIZES.max}.`);
  if (sheet.jumps.length === 0 && [sheet.size, sheet.rows].every((given) => given === undefined))
    throw new Misread("No snake or ladder was found. Write them like “Snakes: 17-7, 54-34” and “Ladders: 62-81”.");
  settle(sheet);
  const { name = "", size, overshoot, switches, jumps } = sheet;
  const only = (wanted: Kind): Jump[] =>
    jumps.filter(({ kind, jump }) => (kind ?? kindOf(jump)) === wanted).map(({ jump }) => jump);
  const notes = [...new Set(sheet.notes)];
  if (notes.length > MOST_NOTES)
    notes.splice(MOST_NOTES - 1, Infinity, `${notes.length - MOST_NOTES + 1} more things were left out.`);
  return {
    // The cut may split a character.
    name: printable(printable(name).slice(0, LONGEST_NAME)) || undefined,
    board: { size: size ?? DEFAULT_SIZE, snakes: only("snakes"), ladders: only("ladders") },
    overshoot,
    switches,
    notes: notes.length > 0 ? notes : undefined,
  };
}

/** Every board in a text of any known form. */
export function readBoards(text: string, chosen?: Chosen): Reading {
  if (text.length > MOST_BYTES) return refuse("too-large", `A board's text is limited to ${MOST_BYTES / 1024} KiB.`);
  try {
    return accept(sheetsOf(text, chosen).map(importOf));
  } catch (error) {
    if (error instanceof UnclearColumns) return { ...refuse("unclear-columns", error.message), columns: error.columns };
    if (error instanceof Misread) return refuse("unreadable", error.message);
    if (error instanceof RangeError) return refuse("unreadable", "The JSON is nested too deeply to be a board.");
    throw error;
  }
}
