/** Which columns of a table, or which keys of a record, hold the two squares of a jump. */
import { phrase, type Phrase } from "@/messages/phrase";
import type { Jump, Kind } from "../board";
import { quoted, ReadError } from "./raw-board";
import { KIND_WORDS, kindIn, meaningsOf, says, wordsOf, type Meaning } from "./words";

const ENDS = ["from", "to", "head", "tail", "top", "bottom"] as const;

type End = (typeof ENDS)[number];

/** A `list` holds a whole jump in each cell, and a `square` is where jumps begin if no other column says so. */
export type Role = End | "square" | "list" | "type" | "size" | "board" | "remark" | "unknown";

export interface Column {
  heading: string;
  /** Its first value. */
  sample: string;
}

/** The columns that the player chose, by heading or by number from 1: from, to, and again for each further list. */
export type ChosenColumns = string[];

/** Two columns that hold the ends of jumps. */
export interface Pair {
  columns: [number, number];
  ends: [End, End];
  kind?: Kind;
  /** Every square has a row, whether or not a jump begins there. */
  sparse?: boolean;
}

const MOST_NAMED = 6;

/** Stops the reading until the player has chosen. */
export class UnclearColumns extends ReadError {
  constructor(
    place: Phrase,
    readonly columns: Column[],
  ) {
    const named = columns.map(({ heading }, index) =>
      heading ? quoted(heading.slice(0, 25)) : phrase("snakes.editor.numberedColumn", { number: index + 1 }),
    );
    const list = { commas: [...named.slice(0, MOST_NAMED), ...(named.length > MOST_NAMED ? ["…"] : [])] };
    super(phrase("snakes.editor.faults.unclearColumns", { place, columns: list }));
  }
}

export function isEnd(role: Role): role is End {
  return ENDS.some((end) => end === role);
}

/** Where a heading names an end of a snake and one of a ladder, as "Head / foot" does. */
const DOUBLE_ENDS: Partial<Record<string, End>> = {
  "bottom head": "from",
  "tail top": "to",
  "head top": "top",
  "bottom tail": "bottom",
};

const QUALIFIERS: Meaning[] = [...KIND_WORDS, "jumps", "square", "number", "board"];

export function roleOf(heading: string): Role {
  // A spreadsheet tells equal headings apart by a number.
  const text = heading.replace(/(?<=\p{L} ?)[([].*/u, "").replace(/[._]\d$/, "");
  if (/\d/.test(text)) return "unknown";
  const core = [...new Set(meaningsOf(text))].filter((meaning) => !QUALIFIERS.includes(meaning)).sort();
  const [first] = wordsOf(text);
  if (core.length === 0) {
    // Elsewhere in a heading, these mean "of" and "a".
    if (/^(de|da)$/.test(first)) return "from";
    if (first === "a" || wordsOf(text).at(-1) === "a") return "to";
    if (says(text, "square")) return "square";
    if (says(text, "board")) return "board";
    if (says(text, "number") || text.trim() === "#") return "remark";
    if (says(text, ...KIND_WORDS)) return kindIn(text) ? "list" : "type";
    return says(text, "jumps") ? "list" : "unknown";
  }
  if (core.every((meaning) => ENDS.some((end) => end === meaning))) {
    if (core.includes("from")) return core.includes("to") ? "list" : "from";
    if (core.includes("to")) return "to";
    return core.length === 1 ? (core[0] as End) : (DOUBLE_ENDS[core.join(" ")] ?? "unknown");
  }
  const joined = core.join(" ");
  if (joined === "type") return "type";
  if (joined === "name" && says(text, "board")) return "board";
  if (/^(size|squares|squares total)$/.test(joined) && !says(text, ...KIND_WORDS, "jumps")) return "size";
  return core.every((meaning) => ["remark", "length", "name"].includes(meaning)) ? "remark" : "unknown";
}

const SAME_SIDE = ["from head", "tail to", "head top", "bottom tail"];

/** Empty where the headings leave it open. */
export function pairsOf(headings: string[]): Pair[] {
  const roles = headings.map(roleOf);
  const ends = roles.flatMap((role, column) => (isEnd(role) ? [{ role, column }] : []));
  const kindAt = (...columns: number[]): Kind | undefined =>
    kindIn(columns.map((column) => headings[column]).join(" "));
  const starts = roles.flatMap((role, column) => (role === "square" || role === "from" ? [column] : []));
  const stops = ends.filter(({ role }) => role !== "from");
  const isShared = stops.length === 1 ? roles[starts[0]] === "square" : stops.every(({ column }) => kindAt(column));
  if (starts.length === 1 && stops.length > 0 && isShared && stops.every(({ role }) => role === "to"))
    return stops.map(({ column }) => ({
      columns: [starts[0], column],
      ends: ["from", "to"],
      kind: kindAt(column),
      sparse: true,
    }));

  const pairs: Pair[] = [];
  for (let index = 0; index < ends.length; index += 2) {
    const [one, other] = [ends[index], ends.at(index + 1)];
    if (!other || one.role === other.role || SAME_SIDE.includes([one.role, other.role].sort().join(" "))) return [];
    pairs.push({
      columns: [one.column, other.column],
      ends: [one.role, other.role],
      kind: kindAt(one.column, other.column),
    });
  }
  return pairs;
}

export function chosenPairs(headings: string[], chosen: ChosenColumns, place: Phrase): Pair[] {
  const columns = chosen.map((name) => {
    const named = headings.findIndex((heading) => heading.toLowerCase() === name.trim().toLowerCase());
    const column = /^\s*\d+\s*$/.test(name) ? Number(name) - 1 : named;
    if (!(column in headings))
      throw new ReadError(
        phrase("snakes.editor.faults.unknownColumn", { place, name: quoted(name), last: headings.length }),
      );
    return column;
  });
  return columns.flatMap((from, index): Pair[] =>
    index % 2 === 0 ? [{ columns: [from, columns[index + 1]], ends: ["from", "to"] }] : [],
  );
}

/** The squares of a pair's two columns as a jump. Null for a top and a bottom of no known kind. */
export function jumpOf({ ends }: Pair, squares: Jump, kind: Kind | undefined): Jump | null {
  const startingAt = (index: number): Jump => [squares[index], squares[1 - index]];
  if (ends.includes("from")) return startingAt(ends.indexOf("from"));
  if (ends.includes("to")) return startingAt(1 - ends.indexOf("to"));
  const high = ends.findIndex((end) => end === "head" || end === "top");
  if (kind !== "ladders") return kind || ends.includes("head") ? startingAt(high) : null;
  // Some call a ladder's foot its head, and some its top.
  return startingAt(ends.includes("head") ? Number(squares[1] < squares[0]) : 1 - high);
}
