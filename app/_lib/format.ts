import { LAST_COUNTED_RANK, type Leaderboard } from "@/games/contract";

/** One locale throughout, so that the server and the browser write the same text. */
const LOCALE = "en-GB";

const NUMBERS = new Intl.NumberFormat(LOCALE);
const ORDINALS = new Intl.PluralRules(LOCALE, { type: "ordinal" });
const LISTS = new Intl.ListFormat(LOCALE);

export function formatNumber(value: number): string {
  return NUMBERS.format(Math.round(value)).replace("-", "−");
}

export function formatSigned(value: number): string {
  return `${value < 0 ? "" : "+"}${formatNumber(value)}`;
}

/** 4:07, or 1:04:07. */
export function formatDuration(ms: number): string {
  const total = Math.max(0, Math.floor(ms / 1000));
  const [hours, minutes, seconds] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  const twoDigits = (part: number): string => String(part).padStart(2, "0");
  return hours > 0 ? `${hours}:${twoDigits(minutes)}:${twoDigits(seconds)}` : `${minutes}:${twoDigits(seconds)}`;
}

/** Rounded up. A slow game's is in hours or days. */
export function formatTimeLeft(ms: number): string {
  const hours = Math.ceil(ms / 3_600_000);
  if (hours > 48) return `${Math.ceil(hours / 24)} days`;
  return hours > 2 ? `${hours} h` : formatDuration(Math.ceil(ms / 1000) * 1000);
}

/** 25 Dec 2026, in the browser's time zone unless given one. */
export function formatDay(iso: string, timeZone?: string): string {
  return new Date(iso).toLocaleDateString(LOCALE, { day: "numeric", month: "short", year: "numeric", timeZone });
}

export function ordinal(place: number): string {
  const suffixes: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
  return `${formatNumber(place)}${suffixes[ORDINALS.select(place)] ?? "th"}`;
}

/** The server counts only so far down a table. */
export function formatRank(rank: number | null): string {
  return rank === null ? `below ${ordinal(LAST_COUNTED_RANK)}` : ordinal(rank);
}

export function formatValue({ keep, unit }: Leaderboard, value: number): string {
  if (unit === "time") return formatDuration(value);
  return keep === "rating" ? String(Math.round(value)) : formatNumber(value);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${Math.abs(count) === 1 ? one : many}`;
}

/** A name for use inside a sentence: one written right to left must not pull the words around it along. */
export function isolated(name: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** For a heading that must keep the words after the name. */
function shortened(name: string): string {
  const characters = [...name];
  return characters.length > 13 ? `${characters.slice(0, 11).join("").trim()}…` : name;
}

/** What the server calls a deleted account. Its first word is no name. */
const DELETED = "Deleted player";

/** What to call one of `names` where room is short: a long name goes by its first word, if that tells it apart. */
function callName(name: string, names: string[]): string {
  if (name === DELETED) return name;
  const firstWord = (whole: string): string => whole.split(" ")[0];
  const word = firstWord(name);
  const telling = word.length > 3 && names.every((other) => other === name || firstWord(other) !== word);
  return shortened(shortened(name) !== name && telling ? word : name);
}

/** A sentence with each of `names` as it is called. */
export function briefly(text: string, names: string[]): string {
  // The longest first, since one name may begin with another.
  return names
    .toSorted((a, b) => b.length - a.length)
    .reduce((told, name) => told.replaceAll(name, () => callName(name, names)), text);
}

export function listed(names: string[]): string {
  return LISTS.format(names.map(isolated));
}
