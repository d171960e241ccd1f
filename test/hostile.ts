import fc from "fast-check";

/** Text that has broken other sites. */
export const HOSTILE_TEXTS = [
  "",
  " ",
  "\0",
  "a\0b",
  "\ud800",
  "a\udc00b",
  "\u202eevil",
  "<img src=x onerror=alert(1)>",
  "'; drop table users; --",
  "%_\\",
  "__proto__",
  "constructor",
  "toString",
  "-1",
  "1e999",
  "x".repeat(3000),
];

export const hostileText = fc.oneof(fc.constantFrom(...HOSTILE_TEXTS), fc.string({ unit: "binary" }));

export const hostileNumber = fc.constantFrom(-1, 0, 0.5, 2 ** 15, 2 ** 31 - 1, 2 ** 31, 2 ** 53 - 1, -(2 ** 31), 1e308);

const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));

export const hostileValue = fc.oneof(
  hostileText,
  hostileNumber,
  fc.jsonValue({ maxDepth: 2, stringUnit: "binary" }),
  fc.dictionary(hostileText, hostileText, { maxKeys: 2 }),
  fc.constant(20_000).map(nested),
);

/** A good value with one part of it, at any depth, replaced. */
export function damaged(value) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (keys.length === 0) return hostileValue;
  return fc
    .constantFrom(...keys)
    .chain((key) => damaged(value[key]).map((part) => Object.assign(structuredClone(value), { [key]: part })));
}
