/** What the readers of the different forms have in common. */
import { printable } from "../../text";
import type { Jump, Kind } from "../board";
import type { Overshoot, Switch } from "../house";

/** A piece of a file, and how to find it, such as "Line 3". */
export interface Line {
  text: string;
  place: string;
}

/** A board as a file gives it, not yet checked. */
export interface Sheet {
  name?: string;
  size?: number;
  rows?: number;
  columns?: number;
  overshoot?: Overshoot;
  switches?: Partial<Record<Switch, boolean>>;
  /** `kind` is set where the file says it, so that a snake that goes up is refused and not taken for a ladder. */
  jumps: { kind?: Kind; jump: Jump }[];
  /** How many the file says that it has. */
  counts: { kind: Kind | "jumps"; count: number; place: string }[];
  /** Numbers under unknown words. One of them may be the size. */
  strays: (Line & { number: number })[];
  /** What was left out, for the player. */
  notes: string[];
}

export function emptySheet(): Sheet {
  return { jumps: [], counts: [], strays: [], notes: [] };
}

/** Stops the reading. Its message is for the player. */
export class Misread extends Error {}

export function quoted(value: unknown): string {
  const text = printable(typeof value === "string" ? value : (JSON.stringify(value) ?? ""));
  if (text === "") return "nothing";
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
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
export function wholeNumber(value: unknown, place: string): number {
  if (!isWhole(value)) throw new Misread(`${place}: expected a whole number, but found ${quoted(value)}.`);
  return numberIn(value);
}

export function highestSquare(jumps: Sheet["jumps"]): number {
  return jumps.reduce((highest, { jump }) => Math.max(highest, ...jump), 0);
}

export function underUnknown(place: string, heading: string): Misread {
  return new Misread(
    `${place}: these numbers stand under ${quoted(heading)}, which is no known heading. Put “Snakes” or “Ladders” in its place, or remove them.`,
  );
}
