/** What the readers of the different forms have in common. */
import { phrase, type Phrase } from "@/messages/phrase";
import { printable } from "../../text";
import type { Jump, Kind } from "../board";
import type { Overshoot, Switch } from "../house";

/** A piece of a file, and how to find it, such as "Line 3". */
export interface Line {
  text: string;
  place: Phrase;
}

/** A board as a file gives it, not yet checked. */
export interface RawBoard {
  name?: string;
  size?: number;
  rows?: number;
  columns?: number;
  overshoot?: Overshoot;
  switches?: Partial<Record<Switch, boolean>>;
  /** `kind` is set where the file says it, so that a snake that goes up is refused and not taken for a ladder. */
  jumps: { kind?: Kind; jump: Jump }[];
  /** How many the file says that it has. */
  counts: { kind: Kind | "jumps"; count: number; place: Phrase }[];
  /** Numbers under unknown words. One of them may be the size. */
  unexplained: (Line & { number: number })[];
  /** What was left out, for the player. */
  notes: Phrase[];
}

export function emptyRawBoard(): RawBoard {
  return { jumps: [], counts: [], unexplained: [], notes: [] };
}

/** Stops the reading, with what to tell the player. */
export class ReadError extends Error {
  constructor(readonly fault: Phrase) {
    super(fault.key);
  }
}

/** A piece of the file, for use in a message. */
export function quoted(value: unknown): Phrase {
  const text = printable(typeof value === "string" ? value : (JSON.stringify(value) ?? ""));
  if (text === "") return phrase("snakes.editor.quote.empty");
  return phrase("snakes.editor.quote.text", { text: text.length > 40 ? `${text.slice(0, 40)}…` : text });
}

function numberIn(value: unknown): number {
  const text = typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
  return /^[+-]?\d+([.,]\d{1,2}|\.0+(?<!\.000)|[.,]\d+(?=e))?(e[+-]?\d+)?$/i.test(text)
    ? Number(text.replace(",", "."))
    : NaN;
}

export function isWhole(value: unknown): boolean {
  return Number.isSafeInteger(numberIn(value));
}

/** Takes 17, "17", "17.0", "17,0" and "1.7E+01". */
export function wholeNumber(value: unknown, place: Phrase): number {
  if (!isWhole(value))
    throw new ReadError(phrase("snakes.editor.faults.notWholeNumber", { place, found: quoted(value) }));
  return numberIn(value);
}

export function highestSquare(jumps: RawBoard["jumps"]): number {
  return jumps.reduce((highest, { jump }) => Math.max(highest, ...jump), 0);
}

export function underUnknown(place: Phrase, heading: string): ReadError {
  return new ReadError(phrase("snakes.editor.faults.underUnknownHeading", { place, heading: quoted(heading) }));
}
