import type { Kind } from "../board";
import { OVERSHOOT_IDS } from "../house";
import { FROM_WORDS, kindIn, Misread, quoted, TO_WORDS, wholeNumber, type Sheet } from "./sheet";

/** A quote that is never closed takes the rest of its line, or each later one would be followed to the end again. */
const LOOSE = /("(?:[^"\\\n]|\\.)*"|'[^'\n]*'|\b\w+)(\s*:)?|".*|\/\/.*|,(?=\s*[}\]])|[()]/g;

const TUPLE_BRACKETS: Record<string, string> = { "(": "[", ")": "]" };

/** Follows a square's number in a key. JSON keeps only the last of two equal keys, which would hide a second jump. */
const MARK = "#";

const ENDS = { snakes: [/^head$/, /^tail$/], ladders: [/^(foot|bottom)$/, /^top$/] };

/** Strict JSON, from what people and other languages write: comments, last commas, bare keys, single quotes, tuples. */
function strict(text: string): string {
  return text.replace(LOOSE, (all, word: string | undefined, colon: string | undefined, offset: number) => {
    if (word === undefined) return all.startsWith('"') ? all : (TUPLE_BRACKETS[all] ?? "");
    const inner = /^["']/.test(word) ? word.slice(1, -1) : word;
    if (colon) return `"${inner}${/^\s*-?\d/.test(inner) ? `${MARK}${offset}` : ""}":`;
    return word.startsWith("'") || /^(NaN|Infinity|None)$/.test(word) ? `"${inner}"` : word;
  });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function fieldOf(record: Record<string, unknown>, ...names: RegExp[]): unknown {
  return Object.entries(record).find(([key]) => names.some((name) => name.test(key.trim().toLowerCase())))?.[1];
}

function jumpOf(item: unknown, kind: Kind | undefined, place: string): Sheet["jumps"][number] {
  const ends = isRecord(item)
    ? [FROM_WORDS, TO_WORDS].map((words, end) => fieldOf(item, words, ENDS.snakes[end], ENDS.ladders[end]))
    : item;
  if (!Array.isArray(ends) || ends.length !== 2)
    throw new Misread(`${place}: expected two squares such as [17, 7], but found ${quoted(item)}.`);
  const type = isRecord(item) ? fieldOf(item, /^(type|kind)$/) : undefined;
  return {
    kind: kind ?? (typeof type === "string" ? kindIn(type) : undefined),
    jump: [wholeNumber(ends[0], place), wholeNumber(ends[1], place)],
  };
}

function jumpsIn(value: unknown, kind: Kind | undefined, list: string): Sheet["jumps"] {
  if (Array.isArray(value)) return value.map((item, index) => jumpOf(item, kind, `Item ${index + 1} of ${list}`));
  if (!isRecord(value)) throw new Misread(`Expected a list of ${list}, but found ${quoted(value)}.`);
  return Object.entries(value).map(([key, to]) => {
    const [from] = key.split(MARK);
    return jumpOf([from, to], kind, `The jump from ${quoted(from)}`);
  });
}

function sheetOf(value: unknown): Sheet {
  if (!isRecord(value)) return { jumps: jumpsIn(value, undefined, "jumps") };
  const inner = fieldOf(value, /^board$/);
  const fields = isRecord(inner) ? { ...value, ...inner } : value;
  const [name, size, rule] = [/^(name|title)$/, /^((board[ _]?)?size|squares|cells)$/, /^overshoot$/].map((key) =>
    fieldOf(fields, key),
  );
  const overshoot = OVERSHOOT_IDS.find((id) => typeof rule === "string" && id === rule.trim().toLowerCase());
  if (rule !== undefined && !overshoot)
    throw new Misread(`The overshoot must be stay, bounce or win, not ${quoted(rule)}.`);
  return {
    name: typeof name === "string" ? name : undefined,
    size: size === undefined ? undefined : wholeNumber(size, "The size"),
    overshoot,
    jumps: Object.entries(fields).flatMap(([key, field]) => {
      if (key.includes(MARK)) return jumpsIn({ [key]: field }, undefined, "jumps");
      return /^(snakes|chutes|ladders|jumps)$/i.test(key.trim()) ? jumpsIn(field, kindIn(key), key) : [];
    }),
  };
}

/** One board, or one a line. */
export function readJson(lines: string[]): Sheet[] {
  const whole = parsed(strict(lines.join("\n")));
  if (whole !== undefined) return [sheetOf(whole)];
  return lines.flatMap((line, index) => {
    const text = strict(line);
    if (text.trim() === "") return [];
    const value = parsed(text);
    if (value !== undefined) return [sheetOf(value)];
    throw new Misread(`The JSON that begins on line ${index + 1} is broken. Check its brackets, quotes and commas.`);
  });
}
