/** All that a file holds beside its jumps: the size, the name, rules and counts, and titles and remarks. */
import { BOARD_SIZES, kindOf, type Kind } from "../board";
import { OVERSHOOT_IDS, SWITCH_IDS, SWITCHES, type Switch } from "../house";
import { DATE, isJoined, numbersIn } from "./pairs";
import { highestSquare, Misread, quoted, underUnknown, wholeNumber, type Line, type Sheet } from "./sheet";
import { KIND_WORDS, kindIn, meaningsOf, says, saysOnly, wordsOf } from "./words";

export const DEFAULT_SIZE = 100;

type Field = "size" | "rows" | "columns" | "board" | "name" | "overshoot" | "remark" | Kind | "jumps" | Switch;

const SIZE_KEYS = ["size", "squares", "size squares", "last", "last square", "to square", "square to", "last squares"];

const NUMERIC: (Field | undefined)[] = ["size", "rows", "columns", "board", "snakes", "ladders", "jumps"];

const SIDES = /^(\d+) ?(?:[x×*]|by) ?(\d+)$/i;

/** A number, or two sides. */
const AMOUNT = /((?:(?<![\p{L}\d])-)?\d+(?: ?(?:[x×*]|by) ?\d+|\.\d+(?:e\+?\d+)?|,0+(?!\d))?)/iu;

const SWITCH_KEYS = new Map(
  SWITCH_IDS.flatMap((id) => [id, SWITCHES[id].title].map((key) => [wordsOf(key).join(""), id] as const)),
);

/** What a key such as "total_cells", "Größe" or "Number of snakes" stands for. */
export function fieldOf(key: string): Field | undefined {
  const rule = SWITCH_KEYS.get(wordsOf(key).join(""));
  if (rule) return rule;
  const all = meaningsOf(key);
  const counted = says(key, "number", "total");
  const core = all.filter((meaning) => !["board", "number", "total"].includes(meaning));
  const phrase = core.join(" ");
  if (SIZE_KEYS.includes(phrase) || (phrase === "square" && counted)) return "size";
  if (phrase === "rows" || phrase === "columns" || phrase === "name") return phrase;
  if (core.includes("overshoot") && saysOnly(key, "overshoot", "rule")) return "overshoot";
  if (phrase === "length" && all.includes("board")) return "size";
  if (phrase === "") return all.includes("board") && !counted ? "board" : undefined;
  if (core.every((meaning) => [...KIND_WORDS, "jumps"].includes(meaning))) return kindIn(key) ?? "jumps";
  return core.includes("remark") && !says(key, "unknown", "rule", "size", "squares") ? "remark" : undefined;
}

function sizeOf(value: unknown, place: string): number {
  const sides = Array.isArray(value) && value.length === 2 ? value : SIDES.exec(String(value).trim())?.slice(1);
  return sides
    ? wholeNumber(wholeNumber(sides[0], place) * wholeNumber(sides[1], place), place)
    : wholeNumber(value, place);
}

export function setSize(sheet: Sheet, size: number, place: string): void {
  if (sheet.size !== undefined && sheet.size !== size)
    throw new Misread(`${place}: the size is given as ${sheet.size} squares and as ${size}. Keep one.`);
  sheet.size = size;
}

function isOn(value: unknown, place: string): boolean {
  const word = wordsOf(String(value)).join("") || String(value).trim();
  if (/^(true|yes|on|1|si|oui|ja|sim)$/.test(word)) return true;
  if (/^(false|no|off|0|non|nein|nao)$/.test(word)) return false;
  throw new Misread(`${place}: expected yes or no, but found ${quoted(value)}.`);
}

export function setField(sheet: Sheet, field: Field, value: unknown, place: string): void {
  switch (field) {
    case "remark":
      return;
    case "name":
      if (typeof value === "string") sheet.name ??= value;
      return;
    case "size":
    case "board":
      return setSize(sheet, sizeOf(value, place), place);
    case "rows":
    case "columns":
      sheet[field] = wholeNumber(value, place);
      return;
    case "snakes":
    case "ladders":
    case "jumps":
      sheet.counts.push({ kind: field, count: wholeNumber(value, place), place });
      return;
    case "overshoot": {
      const word = wordsOf(String(value))
        .join(" ")
        .replace(/ back$/, "");
      sheet.overshoot = OVERSHOOT_IDS.find((id) => id === word);
      if (!sheet.overshoot) throw new Misread(`The overshoot must be stay, bounce or win, not ${quoted(value)}.`);
      return;
    }
    default:
      sheet.switches = { ...sheet.switches, [field]: isOn(value, place) };
  }
}

/** The fields of "ROWS=5 COLS=6", where keys come first, or of "6x5 board with 2 snakes", where they follow. */
function fieldsBetween(texts: string[], amounts: string[]): (Field | undefined)[] {
  const before = amounts.map((amount, index) => {
    const field = fieldOf(texts[index]);
    // "Board 2" and "Snakes and Ladders 2" are titles.
    if (field === "board" && Number(amount) < (/[:=]/.test(texts[index]) ? BOARD_SIZES.min : Infinity))
      return undefined;
    return field === "jumps" && !says(texts[index], "jumps", "number", "total") ? undefined : field;
  });
  if (before.every((field) => NUMERIC.includes(field)) && saysOnly(texts[amounts.length], "squares", "square"))
    return before;
  if (!saysOnly(texts[0], "board", "size")) return [undefined];
  return amounts.map((amount, index) => {
    const field = fieldOf(texts[index + 1]);
    if (SIDES.test(amount)) return saysOnly(texts[index + 1], "board", "squares") ? "size" : undefined;
    return field === "board" ? undefined : field;
  });
}

/** Takes a line that holds only settings. False, and nothing is changed, for any other. */
export function readSettings(sheet: Sheet, { text, place }: Line): boolean {
  const [, key = "", value = ""] = /^([^:=]*)[:=](.*)$/.exec(text) ?? [];
  const field = fieldOf(key);
  if (field && field !== "remark" && !NUMERIC.includes(field) && value.trim() !== "") {
    setField(sheet, field, value.trim(), place);
    return true;
  }
  // "Squares: 1-30" gives the last.
  const range = /^(\D+)1 ?(?:[-–]|to) ?(\d+)\W*$/.exec(text);
  const isRange = range && ["size", "board"].includes(fieldOf(range[1]) ?? "");
  const pieces = (isRange ? `size ${range[2]}` : text).split(AMOUNT);
  const [texts, amounts] = [0, 1].map((side) => pieces.filter((_, index) => index % 2 === side));
  const fields = fieldsBetween(texts, amounts);
  if (amounts.length === 0 || !fields.every((found): found is Field => NUMERIC.includes(found))) return false;
  fields.forEach((found, index) => setField(sheet, found, amounts[index], place));
  return true;
}

export function noteRule(sheet: Sheet, { text, place }: Line): void {
  sheet.notes.push(`${place}: ${quoted(text)} may be a rule, and was not applied.`);
}

export function noteUnread(sheet: Sheet, { text, place }: Line): void {
  sheet.notes.push(`${place}: ${quoted(text)} was not understood, and was left out.`);
}

/** The size that a title gives in passing, as "Snakes and Ladders, 6x5" and "a board of 30 squares" do. */
function withoutSize(sheet: Sheet, { text, place }: Line): string {
  const pieces = text.split(AMOUNT);
  const isOfBoard = !kindIn(text) && says(text, "board", "size", ...KIND_WORDS);
  for (let index = 1; index < pieces.length; index += 2) {
    const [before, amount, after] = pieces.slice(index - 1, index + 2);
    const isSize = says(wordsOf(after).at(0) ?? "", "squares", "square") || says(wordsOf(before).at(-1) ?? "", "size");
    if (!SIDES.test(amount) && !(isSize && /^\d+$/.test(amount))) continue;
    const number = sizeOf(amount, place);
    if (isOfBoard && number >= BOARD_SIZES.min && number <= BOARD_SIZES.max) setSize(sheet, number, place);
    else sheet.strays.push({ text, place, number });
    pieces[index] = " ";
  }
  return pieces.join("");
}

/** The numbers that could be squares, in runs with no word between. Those of a class, a page and the like are not. */
function strayRuns(text: string): number[][] {
  const pieces = text.split(/((?<![\p{L}\d])\d+(?![\p{L}\d])[^\p{L}]*)/u);
  return pieces.flatMap((piece, index) => {
    if (index % 2 === 0 || says(wordsOf(pieces[index - 1]).at(-1) ?? "", "remark")) return [];
    return [numbersIn(piece).flatMap((number) => (Math.abs(+number) <= BOARD_SIZES.max ? [Math.abs(+number)] : []))];
  });
}

/** Above the jumps, unknown words are a title, unless they are a key with a value. */
function saysSomething(text: string, isAfterJumps: boolean): boolean {
  const [first] = meaningsOf(text);
  if (isAfterJumps) return says(text, "unknown") && first !== "remark";
  return (first === "unknown" || first === "number") && /^[^:=]{1,30}[:=]\s*[\p{L}\d]/u.test(text);
}

/** A line that is no jump: a setting is taken, a title is passed over, and the rest is reported. */
export function readRemark(sheet: Sheet, { text: whole, place }: Line, isComment = false): void {
  for (const text of whole.replace(DATE, " ").split(/[,;.] (?=[\p{L} ]{1,30}[:=])/u)) {
    const line = { text, place };
    if (readSettings(sheet, line)) continue;
    if (!isComment && meaningsOf(text).find((meaning) => meaning !== "board") === "size")
      throw new Misread(`${place}: expected a size such as “Size: 100”, but found ${quoted(text)}.`);
    if (
      !isComment &&
      sheet.jumps.length > 0 &&
      says(text, "board") &&
      saysOnly(text, "board", "number") &&
      /\d/.test(text)
    )
      throw new Misread(
        `${place}: ${quoted(text)} begins another board. Give each board a file or a sheet of its own.`,
      );
    const runs = strayRuns(withoutSize(sheet, line));
    const numbers = runs.flat().filter((number) => number >= BOARD_SIZES.min);
    if (says(text, "rule", "overshoot")) noteRule(sheet, line);
    else if (runs.some((run) => run.length > 1) || (runs.flat().length > 1 && isJoined(text))) {
      if (!isComment) throw unplaced(line);
      sheet.notes.push(`${place}: ${quoted(text)} is a comment, and was left out.`);
    } else if (numbers.length > 0) for (const number of numbers) sheet.strays.push({ ...line, number });
    else if (!isComment && saysSomething(text, sheet.jumps.length > 0)) noteUnread(sheet, line);
  }
}

function unplaced({ text, place }: Line): Misread {
  const label = /^\D*/.exec(text)?.[0] ?? "";
  return says(label, "unknown")
    ? underUnknown(place, label)
    : new Misread(`${place}: ${quoted(text)} stands apart from the other squares. Write it as they are, or remove it.`);
}

function settleSides(sheet: Sheet): void {
  const { rows, columns, size } = sheet;
  if (rows === undefined && columns === undefined) return;
  if (rows === undefined || columns === undefined) {
    if (size === undefined) throw new Misread("Only one side of the board is given. Give its rows and its columns.");
  } else if (size !== undefined && rows * columns > BOARD_SIZES.max) {
    sheet.notes.push(`The sides ${columns} × ${rows} were left out, since the size is ${size}.`);
  } else {
    // Beside equal sides, a size may be the length of one.
    if (size === rows && size === columns) sheet.size = undefined;
    setSize(sheet, sizeOf([rows, columns], "The size"), "The rows and columns");
  }
}

/** Holds what the file says of itself against the jumps that were read. */
export function settle(sheet: Sheet): void {
  settleSides(sheet);
  for (const { kind, count, place } of sheet.counts) {
    const found = sheet.jumps.filter((each) => kind === "jumps" || kind === (each.kind ?? kindOf(each.jump))).length;
    if (found !== count) throw new Misread(`${place} gives ${count} as the number of ${kind}, but ${found} follow.`);
  }
  const least = Math.max(highestSquare(sheet.jumps), BOARD_SIZES.min);
  for (const { number, ...line } of sheet.strays) {
    if (sheet.size === undefined && number !== DEFAULT_SIZE && number >= least && number <= BOARD_SIZES.max)
      throw new Misread(
        `${line.place}: ${quoted(line.text)} was not understood, and may be the size. Give the size by name, as in “size: ${number}”.`,
      );
    if (number !== (sheet.size ?? DEFAULT_SIZE)) noteUnread(sheet, line);
  }
}
