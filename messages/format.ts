import type { Param, Phrase } from "./phrase";

/** Turns data into text, in one language. */
export interface Format {
  phrase: (param: Param) => string;
  /** Facts that stand side by side, such as a match's options. */
  summary: (parts: Phrase[]) => string;
  /** Rounded to a whole number. */
  number: (value: number) => string;
  signed: (value: number) => string;
  ordinal: (place: number) => string;
  /** 4:07, or 1:04:07. */
  duration: (ms: number) => string;
  /** 25 Dec 2026, in the browser's time zone unless given one. */
  day: (iso: string, timeZone?: string) => string;
  list: (items: Param[], joiner?: "and" | "or") => string;
}

export type Translate = (key: string, values?: Record<string, string | number>) => string;

function createIntl(locale: string) {
  return {
    numbers: new Intl.NumberFormat(locale),
    and: new Intl.ListFormat(locale),
    or: new Intl.ListFormat(locale, { type: "disjunction" }),
  };
}

/** By locale, since they are slow to make. */
const intls = new Map<string, ReturnType<typeof createIntl>>();

function intlOf(locale: string): ReturnType<typeof createIntl> {
  const intl = intls.get(locale) ?? createIntl(locale);
  intls.set(locale, intl);
  return intl;
}

function duration(ms: number): string {
  const total = Math.max(0, Math.floor(ms / 1000));
  const [hours, minutes, seconds] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  const twoDigits = (part: number): string => String(part).padStart(2, "0");
  return hours > 0 ? `${hours}:${twoDigits(minutes)}:${twoDigits(seconds)}` : `${minutes}:${twoDigits(seconds)}`;
}

export function createFormat(locale: string, translate: Translate): Format {
  // A small negative value rounds to −0.
  const number = (value: number): string =>
    intlOf(locale)
      .numbers.format(Math.round(value) || 0)
      .replace("-", "−");
  const signed = (value: number): string => `${Math.round(value) < 0 ? "" : "+"}${number(value)}`;
  const list: Format["list"] = (items, joiner = "and") => intlOf(locale)[joiner].format(items.map(text));

  function text(param: Param): string {
    if (typeof param !== "object") return String(param);
    if ("and" in param) return list(param.and);
    if ("or" in param) return list(param.or, "or");
    if ("signed" in param) return signed(param.signed);
    if ("duration" in param) return duration(param.duration);
    const values = Object.entries(param.params ?? {}).map(
      ([name, value]) => [name, typeof value === "number" ? value : text(value)] as const,
    );
    return translate(param.key, Object.fromEntries(values));
  }

  return {
    phrase: text,
    summary: (parts) => parts.map(text).join(" · "),
    number,
    signed,
    ordinal: (place) => translate("common.ordinal", { place }),
    duration,
    day: (iso, timeZone) =>
      new Date(iso).toLocaleDateString(locale, { day: "numeric", month: "short", year: "numeric", timeZone }),
    list,
  };
}
