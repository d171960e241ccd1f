import type { Jump, Kind } from "../board";
import type { Overshoot } from "../house";

/** What the readers of the different forms have in common. */

/** A board as a file gives it, not yet checked. */
export interface Sheet {
  name?: string;
  size?: number;
  overshoot?: Overshoot;
  /** `kind` is set where the file says it, so that a snake that goes up is refused and not taken for a ladder. */
  jumps: { kind?: Kind; jump: Jump }[];
}

/** Stops the reading. Its message is for the player. */
export class Misread extends Error {}

export const FROM_WORDS = /^(from|start|source|src|origin|begin)\b/i;

export const TO_WORDS = /^(to|end|destination|dest|target|finish)\b/i;

export function quoted(value: unknown): string {
  const text = typeof value === "string" ? value.trim() : (JSON.stringify(value) ?? "");
  if (text === "") return "nothing";
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

/** Takes 17, "17", "17.0", "17,0" and "1.7E+01". */
export function wholeNumber(value: unknown, place: string): number {
  const text = typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
  const number = /^[+-]?\d+([.,]\d{1,2}|[.,]\d+(?=e))?(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(",", ".")) : NaN;
  if (!Number.isSafeInteger(number))
    throw new Misread(`${place}: expected a whole number, but found ${quoted(value)}.`);
  return number;
}

/** Undefined for a text that names both, as a title does, or neither. */
export function kindIn(text: string): Kind | undefined {
  const [snake, ladder] = [/snake|chute/i.test(text), /ladder/i.test(text)];
  return snake === ladder ? undefined : snake ? "snakes" : "ladders";
}

const SIZE =
  /^\W*(?:(?:board )?size|squares|cells|board)\W+(\d+)(?: ?[x×] ?(\d+))?(?: squares)?\W*$|^\W*(\d+)(?: ?[x×] ?(\d+)| squares)\W*$/i;

/** From a line such as "Size: 30", "30 squares" or "6 x 5". */
export function sizeIn(line: string, place: string): number | undefined {
  const found = SIZE.exec(line);
  if (found) return Number(found[1] ?? found[3]) * Number(found[2] ?? found[4] ?? 1);
  if (/^\W*(board )?size\b/i.test(line))
    throw new Misread(`${place}: expected a size such as “Size: 100”, but found ${quoted(line)}.`);
  return undefined;
}
