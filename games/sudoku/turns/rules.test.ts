import { expect, test } from "vitest";
import { envAt, startOf, stepOf } from "../../../test/play";
import { FULL as solution, without } from "../../../test/sudoku";
import { CELLS } from "../grid";
import { sudokuTurns as mode } from "./mode";

function withEmpty(empty, { seats = 2, strictTurns = false, ...rest } = {}) {
  const puzzle = without(empty);
  return { ...mode.setup({ level: "easy", turnMs: 30_000, strictTurns, solution, puzzle }, seats), ...rest };
}

const input = (state, action) => ({ type: "act", seat: state.turns.seat, action });
const place = (state, cell, digit = solution[cell], now = 0) =>
  stepOf(mode, state, input(state, { type: "place", cell, digit }), envAt(now)).state;
const pass = (state) => stepOf(mode, state, input(state, { type: "pass" })).state;
const timeOut = (state) => stepOf(mode, state, { type: "timeout" }, envAt(mode.deadline(state))).state;
const places = (state) => mode.outcome(state).placings.map((placing) => placing.place);
const topBand = CELLS.slice(0, 27);

test.each([
  ["easy", 30],
  ["medium", 60],
  ["hard", 120],
  ["diabolical", 180],
])("a turn on %s lasts %i s", (level, seconds) => {
  expect(mode.deadline(startOf(mode, { level }, 2))).toBe(seconds * 1000);
});

test("the lobby can change the turn limit", () =>
  expect(mode.deadline(startOf(mode, { turnSeconds: 15 }, 2))).toBe(15_000));

test.each([
  { empty: [0, 1, 9, 80], points: 1, why: "nothing" },
  { empty: [0, 9, 80], points: 4, why: "a row" },
  { empty: [0, 10, 80], points: 7, why: "a row and a column" },
  { empty: [0, 79, 80], points: 10, why: "a row, a column and a box" },
])("a right digit that completes $why scores $points", ({ empty, points }) => {
  expect(place(withEmpty(empty), 0)).toMatchObject({ scores: [points, 0], lastCell: 0, turns: { seat: 1 } });
});

test.each([
  { kept: [5], digit: 6, code: "duplicate-in-row", cells: [5] },
  { kept: [27], digit: 2, code: "duplicate-in-column", cells: [27] },
  { kept: [10], digit: 5, code: "duplicate-in-box", cells: [10] },
  { kept: [4, 10, 36], digit: 5, code: "duplicate-in-row", cells: [4, 36, 10] },
  { kept: [0], digit: 1, code: "cell-filled", cells: [0] },
])("$code is refused, naming $cells", ({ kept, digit, code, cells }) => {
  const state = withEmpty(CELLS.filter((cell) => !kept.includes(cell)));
  expect(mode.apply(state, input(state, { type: "place", cell: 0, digit }), envAt(0))).toMatchObject({
    ok: false,
    refusal: { code, cells },
  });
});

test("a move out of turn is refused", () => {
  expect(mode.apply(withEmpty([0, 1]), { type: "act", seat: 1, action: { type: "pass" } }, envAt(0)).refusal.code).toBe(
    "not-your-turn",
  );
});

test("a wrong digit that repeats nothing is not placed, and costs 3 points and the turn", () => {
  const state = place(withEmpty(topBand), 0, 4);
  expect([state.cells[0], state.scores, mode.activeSeats(state)]).toEqual([0, [-3, 0], [1]]);
});

test("a pass and a timeout cost 1 each, and after a full round of them one cell is filled for nobody", () => {
  const two = timeOut(pass(withEmpty(topBand, { seats: 3 })));
  expect([two.scores, two.filledBy.includes("server")]).toEqual([[-1, -1, 0], false]);
  const three = pass(two);
  expect([
    three.filledBy.filter((by) => by === "server").length,
    three.cells[three.lastCell],
    mode.activeSeats(three),
  ]).toEqual([1, solution[three.lastCell], [0]]);
});

test("a right digit begins the round anew", () => {
  expect(pass(place(pass(withEmpty(topBand)), 0)).filledBy).not.toContain("server");
});

test.each([
  {
    scores: [20, 0],
    strictTurns: false,
    next: 0,
    why: "the last cell goes to the highest score, though they just moved",
  },
  { scores: [0, 20], strictTurns: false, next: 1, why: "the last cell goes to a rival who leads" },
  { scores: [20, 0], strictTurns: true, next: 1, why: "strict turns ignore the score" },
])("$why", ({ scores, strictTurns, next }) => {
  const state = place(withEmpty([0, 80], { scores, strictTurns }), 0);
  expect(mode.activeSeats(state)).toEqual([next]);
  expect(places(place(state, 80)).indexOf(1)).toBe(next);
});

test.each([
  [4000, 0],
  [6000, 1],
])("on a tie, after %i ms against 5000, seat %i is offered the last cell", (ms, next) => {
  const state = withEmpty([0, 80], { scores: [0, 10], turns: { seat: 0, since: 0, usedMs: [0, 5000], out: [] } });
  expect(mode.activeSeats(place(state, 0, 1, ms))).toEqual([next]);
});

test("a last cell that is passed goes down the scores, and whoever fills it wins", () => {
  const offered = place(withEmpty([0, 80], { seats: 3, scores: [5, 0, 40] }), 0);
  expect([mode.activeSeats(offered), mode.activeSeats(pass(offered))]).toEqual([[2], [0]]);
  expect(places(place(pass(offered), 80))).toEqual([1, 3, 2]);
});

test("if the server fills the last cell, the highest score wins", () => {
  const state = pass(pass(place(withEmpty([0, 80], { scores: [0, 30], strictTurns: true }), 0)));
  expect([state.filledBy[80], places(state)]).toEqual(["server", [2, 1]]);
});

test("three timeouts in a row forfeit, and any move clears the count", () => {
  const round = (state) => pass(timeOut(state));
  const twice = round(round(withEmpty(topBand)));
  expect(places(timeOut(twice))).toEqual([2, 1]);
  expect(mode.outcome(timeOut(pass(pass(twice))))).toBeNull();
});

test("a resignation out of turn leaves the turn and its deadline alone", () => {
  const { state } = stepOf(mode, withEmpty(topBand, { seats: 3 }), { type: "forfeit", seat: 1 }, envAt(9000));
  expect([mode.activeSeats(state), mode.deadline(state), mode.activeSeats(pass(state))]).toEqual([[0], 30_000, [2]]);
});

test("a pause hides the board", () => {
  expect(mode.view(withEmpty([0]), { seats: [0], paused: true }).cells).toEqual(Array(81).fill(0));
});
