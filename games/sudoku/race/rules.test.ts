import { expect, test } from "vitest";
import { english } from "@/messages/english";
import { envAt, startOf, stepOf } from "@/test/play";
import { FULL, without } from "@/test/sudoku";
import { BLANK } from "../grid";
import { sudokuRace as mode } from "./mode";

/** The top band is empty, so that there a wrong digit need repeat nothing: cell 0 is 1, and may look like 4 or 7. */
const OPEN = Array.from({ length: 27 }, (_, cell) => cell);
const start = (seats = 2, level = "easy") =>
  mode.setup({ level, puzzle: without(OPEN), solution: FULL, deadline: 900_000 }, seats);
const input = (seat, cell, digit = FULL[cell]) => ({ type: "act", seat, action: { type: "place", cell, digit } });
const place = (state, seat, cell, digit, now = 0) => stepOf(mode, state, input(seat, cell, digit), envAt(now)).state;
const fill = (state, seat, count, now = 0) =>
  OPEN.slice(0, count).reduce((filled, cell) => place(filled, seat, cell, FULL[cell], now), state);
const timeUp = (state) => stepOf(mode, state, { type: "timeout" }, envAt(mode.deadline(state))).state;
const forfeit = (state, seat) => stepOf(mode, state, { type: "forfeit", seat }).state;
const places = (state) => mode.outcome(state).placings.map((placing) => placing.place);
const seenBy = (state, ...seats) => mode.view(state, { seats, paused: false });

test.each([
  [{}, 15],
  [{ level: "hard" }, 40],
  [{ minutes: 3 }, 3],
])("with %j the limit is %i minutes", (options, minutes) =>
  expect(mode.deadline(startOf(mode, options, 2))).toBe(minutes * 60_000),
);

test("rivals and spectators learn how far a racer is, and neither a digit nor a cell", () => {
  const right = stepOf(mode, start(), input(0, 5));
  const { state, events } = stepOf(mode, right.state, input(0, 0, 4));
  expect(seenBy(state, 0)).toMatchObject({ cells: without(OPEN).with(5, 6), tried: [{ cell: 0, digit: 4 }] });
  for (const seats of [[1], []]) {
    expect(seenBy(state, ...seats)).toMatchObject({
      cells: without(OPEN),
      tried: [],
      racers: [{ filled: 1, mistakes: 1 }, { filled: 0 }],
    });
    expect([...right.events, ...events].map((event) => mode.viewEvent(event, { seats, paused: false }))).toEqual([
      { type: "placed", seat: 0, left: 26, move: null },
      { type: "wrong", seat: 0, lockMs: 10_000, move: null },
    ]);
  }
  expect(mode.view(state, { seats: [0], paused: true })).toMatchObject({ givens: BLANK, cells: BLANK, tried: [] });
});

test("a wrong digit is not placed, and each locks out for twice as long as the last", () => {
  const once = place(start(), 0, 0, 4, 1000);
  expect(mode.apply(once, input(0, 0), envAt(10_999)).refusal).toMatchObject({ code: "locked-out" });
  expect(mode.apply(once, input(1, 0), envAt(1000)).ok).toBe(true);
  const twice = place(once, 0, 0, 7, 11_000);
  expect(twice.racers[0]).toMatchObject({ filled: [], lockedUntil: 31_000 });
  expect(place(start(2, "diabolical"), 0, 0, 4).racers[0].lockedUntil).toBe(90_000);
});

test.each([
  ["duplicate-in-column", 0, 2],
  ["cell-filled", 40, 1],
])("%s is refused at no cost", (code, cell, digit) =>
  expect(mode.apply(start(), input(0, cell, digit), envAt(0)).refusal.code).toBe(code),
);

test("the first to finish wins, and the rest have five minutes and are then placed by progress", () => {
  const won = fill(fill(fill(start(4), 0, 3), 3, 9), 2, 27, 60_000);
  expect([mode.outcome(won), mode.deadline(won), mode.activeSeats(won)]).toEqual([null, 360_000, [0, 1, 3]]);
  const second = fill(won, 1, 27, 90_000);
  expect(mode.deadline(second)).toBe(360_000);
  const over = timeUp(second);
  expect(places(over)).toEqual([4, 2, 1, 3]);
  expect(mode.standings(over).map(({ usedMs }) => usedMs)).toEqual([360_000, 90_000, 60_000, 360_000]);
});

test("it ends as soon as everyone has finished", () =>
  expect(places(fill(fill(start(), 1, 27), 0, 27))).toEqual([2, 1]));

test("at the limit equal progress goes to fewer mistakes, and a full tie is nobody's win", () => {
  expect(places(timeUp(place(start(), 0, 0, 4)))).toEqual([2, 1]);
  expect(mode.outcome(timeUp(start())).placings).toMatchObject([
    { place: 1, won: false },
    { place: 1, won: false },
  ]);
});

test("whoever forfeits first is last however far they were, and the last one left wins", () => {
  expect(places(forfeit(forfeit(fill(start(3), 0, 20), 0), 2))).toEqual([3, 1, 2]);
});

test("a pace that no person reaches is marked", () => {
  const { placings } = mode.outcome(fill(fill(start(), 0, 27, 2000), 1, 27, 60_000));
  expect(placings.map(({ suspect }) => suspect && english.phrase(suspect))).toEqual(["27 digits in 2.0 s", undefined]);
});
