import { expect, test } from "vitest";
import { envAt, startOf, stepOf } from "@/test/play";
import { without } from "@/test/sudoku";
import { sudokuCoop as mode } from "./mode";

const start = (seats = 2) => startOf(mode, { puzzle: without([0, 1]).join("") }, seats);
const place = (state, seat, cell, digit) =>
  stepOf(mode, state, { type: "act", seat, action: { type: "place", cell, digit } }).state;
const leave = (state, seat) => stepOf(mode, state, { type: "forfeit", seat }).state;

test.each([
  { why: "the first of two digits stands", seat: 1, action: { type: "place", digit: 2 }, code: "cell-taken" },
  { why: "the same digit twice is the first player's", seat: 1, action: { type: "place", digit: 5 }, digit: 5, by: 0 },
  {
    why: "a digit that was seen can be replaced",
    seat: 1,
    action: { type: "place", digit: 2, over: 5 },
    digit: 2,
    by: 1,
  },
  { why: "and erased", seat: 1, action: { type: "erase", over: 5 }, digit: 0, by: null },
  {
    why: "an erasure meant for an older digit spares it",
    seat: 1,
    action: { type: "erase", over: 4 },
    code: "cell-taken",
  },
  { why: "one's own digit can always be changed", seat: 0, action: { type: "place", digit: 2 }, digit: 2, by: 0 },
])("$why", ({ seat, action, code, digit, by }) => {
  const { refusal, value } = mode.apply(
    place(start(), 0, 0, 5),
    { type: "act", seat, action: { ...action, cell: 0 } },
    envAt(0),
  );
  expect([refusal?.code, value?.state.cells[0], value?.state.writtenBy[0]]).toEqual([code, digit, by]);
});

test("everyone who stayed wins together", () => {
  const left = leave(start(3), 1);
  expect(mode.activeSeats(left)).toEqual([0, 2]);
  expect(mode.outcome(place(place(left, 2, 0, 1), 0, 1, 2)).placings).toMatchObject([
    { place: 1, won: true },
    { place: 3, won: false, entries: [] },
    { place: 1, won: true },
  ]);
});

test("the last player may go on alone, and nobody wins if they leave too", () => {
  const alone = leave(start(), 0);
  expect(mode.outcome(alone)).toBeNull();
  expect(mode.outcome(leave(alone, 1)).placings.map(({ won }) => won)).toEqual([false, false]);
});
