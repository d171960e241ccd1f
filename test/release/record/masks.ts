import { ISO_DATE, mapStrings, typeOf } from "../compare";

/* A mask turns a value into what is promised of it, in the notation of compare.ts. `inner` masks it in the usual way. */

export const anyText = () => "{{text}}";
export const anyOfType = (value) => (value === null ? null : { $type: typeOf(value) });
export const mayGrow = (_, inner) => ({ $has: inner() });
export const leftOut = () => undefined;
export const saying = (words) => (value) => {
  if (!value.includes(words)) throw new Error(`Expected "${words}" in: ${value.slice(0, 300)}`);
  return `{{text}}${words}{{text}}`;
};

/** For what follows from a new seed. */
export function shapeOf(value) {
  if (Array.isArray(value)) return value.length > 0 ? { $each: shapeOf(value[0]) } : anyOfType(value);
  if (typeOf(value) !== "object") return anyOfType(value);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, shapeOf(item)]));
}

const near = (value, inner) => (typeof value === "number" ? { $near: value } : inner());

const CLOCKS = ["now", "at", "deadline", "usedMs", "graceMs", "waitedMs"];

export const RUNNING_CLOCKS = Object.fromEntries(CLOCKS.map((key) => [key, near]));

/** By the end of a value's path, without its indexes. A refusal's wording is for people, and its code for programs. */
const ALWAYS = {
  "error.message": anyText,
  "refusal.message": anyText,
  // A rating's deviation depends on how long its player has been away.
  deviation: anyOfType,
};

/** Fields whose values are random, unless they were stored. A cursor need only lead to the next page. */
const NAMED = [
  "id",
  "matchId",
  "lobbyId",
  "code",
  "seed",
  "seedHash",
  "recoveryCode",
  "csrfToken",
  "state",
  "nextCursor",
];

/** Such as a refusal's code, or tRPC's. A lobby's code has no vowels. */
const WORD = /^([a-z-]+|[A-Z_]*[AEIOU][A-Z_]*)$/;

/** `stored` is the text of the backup. What is random and new is added to `names`. */
export function createMasker(names, stored) {
  const withNames = (text) =>
    Object.entries(names)
      .filter(([name]) => name !== "port")
      .sort(([, a], [, b]) => b.length - a.length)
      .reduce((done, [name, value]) => done.replaceAll(value, `{{${name}}}`), text);

  function maskText(text, key) {
    if (ISO_DATE.test(text)) return stored.includes(text.slice(0, -1).replace(/\.?0+$/, "")) ? text : { $near: text };
    const isNew = /^\S{6,}$/.test(text) && !stored.includes(text) && !Object.values(names).includes(text);
    if (isNew && NAMED.includes(key) && !WORD.test(text)) names[`${key}${Object.keys(names).length}`] = text;
    return withNames(text);
  }

  function mask(value, rules, path) {
    function inner() {
      if (typeof value === "string") return maskText(value, path.split(".").at(-1));
      if (Array.isArray(value)) return value.map((item) => mask(item, rules, `${path}.`));
      if (typeOf(value) !== "object") return value;
      const prefix = path.replace(/\.+$/, "");
      return Object.fromEntries(
        Object.entries(value).map(([key, item]) => [key, mask(item, rules, `${prefix}.${key}`)]),
      );
    }
    const rule = Object.keys(rules).findLast((end) => path.endsWith(`.${end}`));
    return rule && value !== undefined ? rules[rule](value, inner) : inner();
  }

  return {
    request: (step) => mapStrings(step, withNames),
    answer: (answer, rules) => mask(answer, { ...ALWAYS, ...rules }, ""),
  };
}
