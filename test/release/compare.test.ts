import { expect, test } from "vitest";
import { differences, fill } from "./compare";

const noon = "2026-03-04T12:00:00.000Z";

test.each([
  { why: "an added field", was: { a: [{ b: 1 }] }, is: { a: [{ b: 1, c: 2 }], d: 3 } },
  { why: "a float's last digits", was: 1662.3108939062977, is: 1662.3108939063 },
  { why: "any text", was: "Wrote {{text}} rows.", is: "Wrote 12 rows." },
  { why: "an id that stays the same", was: ["{{id1}}", "/matches/{{id1}}"], is: ["a.c", "/matches/a.c"] },
  { why: "another value of the type", was: { $type: "number" }, is: 7 },
  { why: "a clock a little on", was: [{ $near: 10 }, { $near: noon }], is: [9000, "2026-03-04T12:01:00.000Z"] },
  { why: "a list of any length", was: { $each: { $type: "number" } }, is: [1, 2, 3] },
  { why: "an addition to a list that may grow", was: { $has: [{ a: 1 }] }, is: [{ a: 2 }, { a: 1 }] },
])("$why passes", ({ was, is }) => expect(differences(was, is)).toEqual([]));

test.each([
  { why: "a changed field", was: { a: [{ b: 1 }] }, is: { a: [{ b: 2 }] }, says: "answer.a.0.b was 1, and is 2" },
  { why: "a removed field", was: { a: 1 }, is: {}, says: "answer.a was 1, and is nothing" },
  { why: "a removed null", was: { a: null }, is: {}, says: "answer.a was null" },
  { why: "a removed field that varies", was: { a: "{{text}}" }, is: {}, says: "and is nothing" },
  { why: "a changed type", was: 1, is: "1", says: 'is "1"' },
  { why: "a list for an object", was: {}, is: [], says: "is []" },
  { why: "a changed float", was: 1662.31, is: 1662.32, says: "is 1662.32" },
  { why: "a longer text", was: "a.c", is: "a.cd", says: "a.cd" },
  { why: "another sign for a dot", was: "a.c", is: "abc", says: "abc" },
  { why: "a longer list", was: [1], is: [1, 2], says: "had 1 items, and has 2" },
  { why: "another order", was: [1, 2], is: [2, 1], says: "answer.0 was 1" },
  { why: "an id that changes", was: ["{{id1}}", "{{id1}}"], is: ["abc", "abd"], says: "answer.1" },
  { why: "an empty id", was: "{{id1}}", is: "", says: 'is ""' },
  { why: "null for a number", was: { $type: "number" }, is: null, says: "is null" },
  { why: "a clock an hour on", was: { $near: 10 }, is: 3_600_000, says: "is 3600000" },
  { why: "a date in another form", was: { $near: noon }, is: "2026-03-04 12:00:00Z", says: "12:00:00Z" },
  { why: "a wrong item", was: { $each: { $type: "number" } }, is: [1, "2"], says: "answer.1" },
  { why: "a loss from a list that may grow", was: { $has: ["a"] }, is: ["b"], says: 'has lost "a"' },
  { why: "a change in a list that may grow", was: { $has: [{ a: 1 }] }, is: [{ a: 2 }], says: "answer.0.a was 1" },
])("$why fails", ({ was, is, says }) => expect(differences(was, is).join("\n")).toContain(says));

test("an id that an answer gave goes into later requests", () => {
  const names = {};
  differences({ id: "{{id1}}" }, { id: "abc" }, names);
  expect(fill({ path: "/matches/{{id1}}", seat: 0 }, names)).toEqual({ path: "/matches/abc", seat: 0 });
});
