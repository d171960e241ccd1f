import { expect, test } from "vitest";
import { envAt, startOf, stepOf } from "../../test/play";
import { solo2048 as mode } from "./solo";

const hard = (cells) => ({ ...startOf(mode, { level: "hard" }, 1), cells });
const slide = (state, direction) => stepOf(mode, state, { type: "act", seat: 0, action: { type: "slide", direction } });

test.each([
  ["easy", 25],
  ["medium", 16],
  ["hard", 9],
])("%s starts with two 2s in %i cells", (level, length) => {
  const { cells } = startOf(mode, { level }, 1);
  expect([cells.length, cells.filter(Boolean)]).toEqual([length, [2, 2]]);
});

test("a merge scores its tile, and a 2 appears", () => {
  const { state } = slide(hard([4, 4, 0, 0, 0, 0, 0, 0, 0]), "left");
  expect([state.score, state.moves, state.cells.filter(Boolean)]).toEqual([8, 1, [8, 2]]);
});

test("a slide that shifts nothing is accepted, and uses no draw and no move", () => {
  const state = hard([2, 4, 0, 0, 0, 0, 0, 0, 0]);
  const noDraws = { now: 0, random: () => expect.unreachable() };
  expect(stepOf(mode, state, { type: "act", seat: 0, action: { type: "slide", direction: "up" } }, noDraws)).toEqual({
    state,
    events: [],
  });
});

test.each([
  { cells: [8, 8, 4, 4, 8, 16, 8, 16, 32], won: false, why: "a full board with no merge ends the game" },
  { cells: [256, 256, 4, 4, 8, 16, 8, 16, 32], won: true, why: "the goal made by the last possible move is a win" },
])("$why", ({ cells, won }) => expect(mode.outcome(slide(hard(cells), "left").state).placings[0].won).toBe(won));

test("a full board with one pair goes on", () => {
  const { state } = slide(hard([8, 8, 2, 4, 8, 16, 8, 16, 32]), "left");
  expect([state.cells.includes(0), mode.outcome(state)]).toEqual([false, null]);
});

test("ending early enters the score over all levels and on its own", () => {
  const played = slide(hard([4, 4, 0, 0, 0, 0, 0, 0, 0]), "left").state;
  const { state } = stepOf(mode, played, { type: "forfeit", seat: 0 }, envAt(5000));
  expect(mode.outcome(state).placings[0].entries).toEqual([
    { board: "2048", value: 8, tiebreak: 1 },
    { board: "2048-hard", value: 8, tiebreak: 1 },
  ]);
  expect(mode.standings(state)[0].usedMs).toBe(5000);
});
