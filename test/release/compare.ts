/*
 * A recorded answer is JSON that a later answer must hold: an object may have more fields, and all else is equal. Where
 * an answer varies from run to run, the recording has one of these in its place:
 *
 *   "{{text}}"        any text, also inside a longer string
 *   "{{id7}}"         under any other name: some text, and the same wherever that name stands, in later requests too
 *   { $type: "number" }
 *   { $near: 1200 }   a reading of a clock, in milliseconds or as an ISO date
 *   { $each: item }   a list of any length
 *   { $has: [a, b] }  a list that may have more, in any order
 */

/** Longer than the slowest replay, and much shorter than the time for which the recorded site was down. */
const NEAR_MS = 10 * 60_000;

/** Databases print the last digits of a float differently. */
const FLOAT_ERROR = 1e-9;

const NAME = /\{\{(\w+)\}\}/g;

export const ISO_DATE = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

export const typeOf = (value) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

export function mapStrings(value, change) {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  if (typeOf(value) !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapStrings(item, change)]));
}

/** Puts what is known of `names` in their places. */
export const fill = (value, names) =>
  mapStrings(value, (text) => text.replace(NAME, (all, name) => names[name] ?? all));

function matchesText(recorded, actual, names) {
  const parts = recorded.split(NAME);
  const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = parts.map((part, index) => {
    if (index % 2 === 0) return literal(part);
    if (part === "text") return "[^]*";
    return part in names ? literal(names[part]) : `(?<${part}>.+)`;
  });
  const found = new RegExp(`^${pattern.join("")}$`).exec(actual);
  Object.assign(names, found?.groups);
  return found !== null;
}

function isNear(recorded, actual) {
  if (typeof recorded === "number") return typeof actual === "number" && Math.abs(actual - recorded) <= NEAR_MS;
  return ISO_DATE.test(actual) && isNear(Date.parse(recorded), Date.parse(actual));
}

function isSame(recorded, actual, names) {
  if (typeOf(recorded) !== typeOf(actual)) return false;
  if (typeof recorded === "string") return matchesText(recorded, actual, names);
  if (typeof recorded !== "number" || Number.isInteger(recorded)) return recorded === actual;
  return Math.abs(actual - recorded) <= FLOAT_ERROR * Math.max(1, Math.abs(recorded));
}

/** Learns names only from a whole match. */
export function holds(recorded, actual, names) {
  const learned = { ...names };
  return differences(recorded, actual, learned).length === 0 && Boolean(Object.assign(names, learned));
}

const show = (value) => (value === undefined ? "nothing" : JSON.stringify(value).slice(0, 300));

/** A line for each thing that `actual` has changed or lost. Names met for the first time are added to `names`. */
export function differences(recorded, actual, names = {}, path = "answer") {
  const unless = (same, was = recorded) => (same ? [] : [`${path} was ${show(was)}, and is ${show(actual)}`]);
  const within = (part, key) => differences(part, actual[key], names, `${path}.${key}`);

  if (Array.isArray(recorded)) {
    if (!Array.isArray(actual)) return unless(false);
    if (actual.length === recorded.length) return recorded.flatMap(within);
    return [`${path} had ${recorded.length} items, and has ${actual.length}: ${show(actual)}`];
  }
  if (typeOf(recorded) !== "object") return unless(isSame(recorded, actual, names));
  if ("$type" in recorded) return unless(typeOf(actual) === recorded.$type);
  if ("$near" in recorded) return unless(isNear(recorded.$near, actual));
  if ("$each" in recorded || "$has" in recorded) {
    if (!Array.isArray(actual)) return unless(false);
    if ("$each" in recorded) return actual.flatMap((_, index) => within(recorded.$each, index));
    return recorded.$has.flatMap((item) => {
      if (actual.some((other) => holds(item, other, names))) return [];
      const tries = actual.map((other, index) => differences(item, other, { ...names }, `${path}.${index}`));
      const closest = typeOf(item) === "object" && tries.sort((a, b) => a.length - b.length).at(0);
      return closest || [`${path} has lost ${show(item)}`];
    });
  }
  if (typeOf(actual) !== "object") return unless(false);
  return Object.entries(recorded).flatMap(([key, part]) => within(part, key));
}
