import { expect, test } from "vitest";
import { envAt, startOf, stepOf } from "../../test/play";
import { hasReference, referenceLines } from "../../test/reference";
import { seedOf } from "../../test/seeds";
import { enginesOf } from "../engines";
import { snakes as mode } from "./mode";
import { PRESETS } from "./presets";

const engines = enginesOf(mode.id);

const die = (...faces) => ({ now: 0, random: () => ({ below: () => faces.shift() - 1 }) });
const step = (state, ...faces) =>
  stepOf(mode, state, { type: "act", seat: state.turns.seat, action: { type: "roll" } }, die(...faces));
const roll = (state, ...faces) => step(state, ...faces).state;
const resign = (state, seat) => stepOf(mode, state, { type: "forfeit", seat }).state;
const places = (state) => mode.outcome(state).placings.map(({ place }) => place);
const at = (positions, rules) => ({ ...startOf(mode, { board: "starter", rules }, positions.length), positions });

test("on Starter with every roll a 4, the first wins on their 25th roll with the second on 96", () => {
  let state = startOf(mode, { board: "starter" }, 2);
  while (!mode.outcome(state)) state = roll(state, 4);
  expect(mode.view(state, { seats: [], paused: false })).toMatchObject({ positions: [100, 96], moves: [25, 24] });
  expect(
    mode.outcome(state).placings.map(({ won, entries }) => [won, entries.map(({ board, value }) => [board, value])]),
  ).toEqual([
    [
      true,
      [
        ["snakes-wins", 1],
        ["snakes-starter", 25],
      ],
    ],
    [false, []],
  ]);
});

test("a roll that overshoots counts as a move", () => {
  expect(roll({ ...startOf(mode, {}, 2), positions: [99, 0] }, 6)).toMatchObject({
    positions: [99, 0],
    moves: [1, 0],
    turns: { seat: 1 },
  });
});

test("the server rolls for a player whose time runs out", () => {
  const { state, events } = stepOf(mode, startOf(mode, { board: "starter" }, 2), { type: "timeout" }, die(5));
  expect([state.positions, events[0].timedOut]).toEqual([[5, 0], true]);
});

test("the rest play on after a resignation, which counts as last place", () => {
  const left = resign({ ...startOf(mode, { board: "starter" }, 4), positions: [99, 98, 50, 50] }, 0);
  expect(mode.activeSeats(left)).toEqual([1]);
  expect(places(roll(left, 2))).toEqual([4, 1, 2, 2]);
});

test("a win by resignation sets no record of fewest moves", () => {
  const { placings } = mode.outcome(resign(startOf(mode, {}, 2), 1));
  expect(placings[0].entries.map(({ board }) => board)).toEqual(["snakes-wins"]);
});

test.each([
  [{}, null],
  [{ board: "starter", rules: { overshoot: "stay", twoDice: false }, turnSeconds: 60 }, null],
  [{ board: { size: 30 } }, "custom-board"],
  [{ board: PRESETS.classic.board }, "custom-board"],
  [{ rules: { overshoot: "win" } }, "house-rules"],
  [{ rules: { playOn: true } }, "house-rules"],
])("%j is unranked for: %s", (options, reason) => expect(mode.unranked(engines.options.parse(options))).toBe(reason));

test("a six keeps the turn until the third, and the next player's count starts afresh", () => {
  const turns = [];
  let state = at([0, 0], { sixAgain: true, threeSixes: true });
  for (const face of [6, 6, 6, 6, 6, 1]) turns.push((state = roll(state, face)).turns.seat);
  expect([turns, state.positions, state.moves]).toEqual([
    [0, 0, 1, 1, 1, 0],
    [12, 13],
    [3, 3],
  ]);
});

test("sixes are not handed on by a player who resigns, nor lost when another does", () => {
  const state = roll(at([0, 0, 0], { sixAgain: true, threeSixes: true }), 6);
  expect([resign(state, 0).sixes, resign(state, 1).sixes]).toEqual([0, 1]);
});

test("an extra roll has a full time limit", () => {
  const { state } = stepOf(mode, at([0, 0], { sixAgain: true }), { type: "timeout" }, { ...die(6), now: 30_000 });
  expect([mode.activeSeats(state), mode.deadline(state)]).toEqual([[0], 60_000]);
});

test.each([
  [93, [2, 3]],
  [94, [2]],
])("with two dice a player on %i rolls %j", (square, dice) => {
  expect(step(at([square, 0], { twoDice: true }), 2, 3).events[0].dice).toEqual(dice);
});

test.each([
  { before: [3, 5, 4], after: [5, 0, 4], why: "landing on a rival sends them back, and passing one does not" },
  { before: [15, 7, 4], after: [7, 0, 4], why: "a rival at a snake's tail is sent back" },
  { before: [99, 5, 4], after: [99, 5, 4], why: "a token that stays does not send itself back" },
])("$why", ({ before, after }) => expect(roll(at(before, { sendBack: true }), 2).positions).toEqual(after));

test("a token that has resigned or finished is not sent back", () => {
  expect(roll(resign(at([3, 5, 4], { sendBack: true }), 1), 2).positions).toEqual([5, 5, 4]);
  expect(roll(roll(at([98, 98, 4], { sendBack: true, playOn: true }), 2), 2).positions).toEqual([100, 100, 4]);
});

test("playing on gives places in the order of arrival, and ends when one is left", () => {
  let state = roll(roll(at([90, 98, 5, 97], { playOn: true }), 4), 2);
  expect([mode.outcome(state), mode.standings(state).map(({ out }) => out)]).toEqual([
    null,
    [false, true, false, false],
  ]);
  state = roll(roll(state, 1), 3);
  expect(mode.view(state).order).toEqual([0, 2]);
  const { state: last, events } = step(state, 6);
  expect(places(last)).toEqual([3, 1, 4, 2]);
  expect(events.slice(1)).toEqual([
    { type: "placed", seat: 0, place: 3 },
    { type: "placed", seat: 2, place: 4 },
  ]);
  expect(places(resign(state, 0))).toEqual([4, 1, 3, 2]);
});

test("the profile counts ladders climbed and snakes met", () => {
  const { placings } = mode.outcome(resign(roll(roll(at([60, 15]), 2), 2), 1));
  expect(placings.map(({ figures }) => figures)).toEqual([
    { moves: 1, ladders: 1, snakes: 0 },
    { moves: 1, ladders: 0, snakes: 1 },
  ]);
});

// The limits are the 99.9th percentiles for 5 and 35 degrees of freedom.
test.each([
  { dice: "one die", rules: {}, results: 6, limit: 20.52 },
  { dice: "two dice", rules: { twoDice: true }, results: 36, limit: 66.62 },
])("a chi-squared test finds no bias in $dice", ({ rules, results, limit }) => {
  const [start, rolls, counts] = [at([0, 0], rules), 18_000, new Map()];
  for (let index = 0; index < rolls; index++) {
    const state = { ...start, moves: [index % 100, 0] };
    const { events } = stepOf(mode, state, { type: "timeout" }, envAt(0, seedOf(Math.floor(index / 100))));
    counts.set(events[0].dice.join(), (counts.get(events[0].dice.join()) ?? 0) + 1);
  }
  const expected = rolls / results;
  expect(counts.size).toBe(results);
  expect([...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)).toBeLessThan(limit);
});

test.skipIf(!hasReference).each(["classic", "starter"])("the preset %s is the reference board", (preset) => {
  const { size, jumps } = referenceLines("snakes/boards.jsonl")
    .map((line) => JSON.parse(line))
    .find(({ name }) => name === preset);
  const { board } = PRESETS[preset];
  expect([board.size, Object.fromEntries([...board.snakes, ...board.ladders])]).toEqual([size, jumps]);
  expect(engines.options.safeParse({ board }).success).toBe(true);
});
