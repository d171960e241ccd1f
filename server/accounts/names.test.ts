import { expect, test } from "vitest";
import { nameKey, newName } from "./names";

test.each(["Player 7", "Zoë O’Neil", "李", "Ασπασία", "مریم\u200cبانو", "अनिल", "7", "x".repeat(32)])(
  "%s is a name",
  (name) => {
    expect(newName.parse(name)).toBe(name);
  },
);

test.each([
  "",
  "   ",
  "..",
  "x".repeat(33),
  "<b>",
  "a/b",
  "100%",
  "a\0b",
  "\ud800",
  "a\u202eb",
  "\u3164",
  `a${"\u0301".repeat(9)}`,
])("%j is not", (name) => {
  expect(newName.safeParse(name).success).toBe(false);
});

test.each([
  ["Asha", "aSHA"],
  ["Zoë", "Zoe\u0308"],
  ["Asha", "Ａｓｈａ"],
  ["Straße", "STRASSE"],
  ["STRAẞE", "strasse"],
  ["ΟΔΥΣΣΕΥΣ", "οδυσσευς"],
  ["Player 7", " Player\u00a0 7 "],
  ["Asha", "As\u200dha"],
  ["O'Neil", "O’Neil"],
])("%j and %j are one name", (one, other) => expect(nameKey(one)).toBe(nameKey(other)));

test.each([
  ["Bob", "Bobby"],
  ["Zoe", "Zoë"],
  ["Player 7", "Player7"],
])("%j and %j are two", (one, other) => expect(nameKey(one)).not.toBe(nameKey(other)));
