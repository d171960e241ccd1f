/** Pairs of squares in running text. */
import { phrase } from "@/messages/phrase";
import type { Jump } from "../board";
import { quoted, ReadError, wholeNumber, type Line } from "./raw-board";

const NUMBER = /-?\d+(?:\.\d+)?/g;

const JOINED =
  /(?<!\d)(-?\d+(?:\.\d+)?)\s*(?:[-=–—]{0,4}>|[-–—−→⇒➔➜➡⟶↑↓]\ufe0f?|(?:(?:up|down) )?to)\s*(-?\d+(?:\.\d+)?)/gi;

/** Between two numbers, these say that the second is not where the first leads. */
const NO_PAIR = /[<←⇐⟵+×*]|^\s*x\s*$|\bby\b/i;

export const DATE = /\b(?:\d\d?([-/.])\d\d?\1\d{4}|\d{4}([-/.])\d\d?\2\d\d?)(?:[T ]\d\d?:\d\d[\d:.]*Z?|\b)/g;

export function numbersIn(text: string): string[] {
  return text.match(NUMBER) ?? [];
}

/** Whether an arrow, a dash or "to" joins two numbers. */
export function isJoined(text: string): boolean {
  return text.search(JOINED) !== -1;
}

/** What stands between each number and the next. */
function gapsIn(text: string): string[] {
  return text.split(NUMBER).slice(1, -1);
}

/** Whether the text itself shows which numbers belong together: "25 4, 18 9" does, and "1,17,7,10" does not. */
export function isGrouped(text: string): boolean {
  const gaps = gapsIn(text).map((gap) => gap.trim());
  return isJoined(text) || gaps.every((gap, index) => index % 2 === 0 || gap !== gaps[index - 1]);
}

export function asDate({ text, place }: Line): ReadError {
  return new ReadError(phrase("snakes.editor.faults.date", { place, text: quoted(text) }));
}

export function notPairs({ text, place }: Line): ReadError {
  return new ReadError(phrase("snakes.editor.faults.notPairs", { place, found: quoted(text) }));
}

/** The pairs in a text, joined by arrows or merely side by side. */
export function pairsIn({ text, place }: Line): Jump[] {
  const joined = [...text.matchAll(JOINED)].flatMap(([, from, to]) => [from, to]);
  const loose = numbersIn(text.replace(JOINED, " "));
  if (loose.length % 2 === 1) throw notPairs({ text, place });
  if (loose.length > 0 && (joined.length > 0 || gapsIn(text).some((gap) => NO_PAIR.test(gap))))
    throw notPairs({ text, place });
  const squares = [...joined, ...loose].map((square) => wholeNumber(square, place));
  return squares.flatMap((from, index): Jump[] => (index % 2 === 0 ? [[from, squares[index + 1]]] : []));
}
