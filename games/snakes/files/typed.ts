import type { Jump, Kind } from "../board";
import { kindIn, Misread, quoted, sizeIn, wholeNumber, type Sheet } from "./sheet";

const NUMBER = /-?\d+(?:\.\d+)?/g;

const PAIR =
  /(?<!\d)(-?\d+(?:\.\d+)?)\s*(?:[-=–—]{0,4}>|[-–—−→⇒➔➜➡⟶↑↓]\ufe0f?|(?:(?:up|down) )?to)\s*(-?\d+(?:\.\d+)?)/gi;

/** Digits that are not squares: a date, and the numbering of a list or of one snake. */
const ASIDES = /\b\d+([-/.])\d+\1\d{4}\b|\b\d{4}-\d\d-\d\d\b|^\s*\d+[.)]\s|(?<=snake|ladder) ?#?\d+:(?=\D*\d+\D+\d)/gi;

const LABEL = /(?=\b(?:snake|chute|ladder))/i;

/** The pairs in a text, joined by arrows or merely side by side. Null where a number is left without a partner. */
function pairsIn(text: string, place: string): Jump[] | null {
  const joined = [...text.matchAll(PAIR)].flatMap(([, from, to]) => [from, to]);
  const loose = text.replace(PAIR, " ").match(NUMBER) ?? [];
  if (loose.length % 2 === 1 || (loose.length > 0 && joined.length > 0)) return null;
  const squares = [...joined, ...loose].map((square) => wholeNumber(square, place));
  return squares.flatMap((from, index): Jump[] => (index % 2 === 0 ? [[from, squares[index + 1]]] : []));
}

/** What a person types: "Snakes: 17->7, 54 to 34", or a heading with the pairs below it. */
export function readTyped(lines: string[]): Sheet {
  const sheet: Sheet = { jumps: [] };
  let heading: Kind | undefined;
  lines.forEach((whole, index) => {
    const place = `Line ${index + 1}`;
    const line = whole.replace(ASIDES, " ");
    const size = sizeIn(line, place);
    if (size !== undefined) return void (sheet.size = size);
    if (!/\d/.test(line)) return void (heading = /snake|chute|ladder/i.test(line) ? kindIn(line) : heading);
    const isTitle = sheet.jumps.length === 0 && !heading && !kindIn(line) && /\p{L}{3}/u.test(line);
    if (isTitle && line.match(NUMBER)?.length === 1) return;

    for (const part of line.split(LABEL)) {
      const pairs = pairsIn(part, place);
      if (!pairs) throw new Misread(`${place}: expected pairs of squares such as 17-7, but found ${quoted(part)}.`);
      if (kindIn(part)) heading = undefined;
      sheet.jumps.push(...pairs.map((jump) => ({ kind: kindIn(part) ?? heading, jump })));
    }
  });
  return sheet;
}

const isCount = (text: string | undefined): boolean => /^\d+$/.test(text ?? "");

/**
 * The layout of programming exercises: perhaps the size, then a count and the snakes, a count and the ladders, and
 * the players, who are not read. Null for any other text.
 */
export function readCounts(lines: string[]): Sheet | null {
  const rest = lines
    .map((line, index) => ({ text: line.trim(), place: `Line ${index + 1}` }))
    .filter(({ text }) => text);
  const start = rest.findIndex(({ text }) => /\d/.test(text));
  if (!isCount(rest[start]?.text)) return null;
  rest.splice(0, start);

  const sheet: Sheet = { jumps: [] };
  if (isCount(rest[1]?.text) && Number(rest[0].text) > 0) sheet.size = Number(rest.shift()?.text);
  for (const kind of ["snakes", "ladders"] as const) {
    const count = rest.shift();
    if (!count) throw new Misread(`The text ends before the number of ${kind}.`);
    const promised = wholeNumber(count.text, `${count.place}, the number of ${kind}`);
    let found = 0;
    for (; rest.length > 0 && /\d\D+\d/.test(rest[0].text); found++, rest.shift()) {
      const [{ text, place }] = rest;
      const pairs = pairsIn(text, place);
      if (pairs?.length !== 1) throw new Misread(`${place}: expected two squares, but found ${quoted(text)}.`);
      sheet.jumps.push({ kind, jump: pairs[0] });
    }
    if (found !== promised)
      throw new Misread(`${count.place} gives ${promised} as the number of ${kind}, but ${found} follow.`);
  }
  return sheet;
}
