import { expect, test } from "vitest";
import { startOf, stepOf } from "../../test/play";
import { hasReference, referenceLines } from "../../test/reference";
import { walk } from "./board";
import { snakes as mode } from "./mode";
import { PRESETS } from "./presets";

const die = (face) => ({ now: 0, random: () => ({ below: () => face - 1 }) });
const roll = (state, face) =>
  stepOf(mode, state, { type: "act", seat: state.turns.seat, action: { type: "roll" } }, die(face)).state;
const resign = (state, seat) => stepOf(mode, state, { type: "forfeit", seat }).state;
const places = (state) => mode.outcome(state).placings.map(({ place }) => place);

test.each([
  { from: 0, face: 2, to: 2, why: "a token enters from 0" },
  { from: 0, face: 3, to: 11, why: "a ladder's foot leads up" },
  { from: 10, face: 5, to: 4, why: "a snake's head leads down" },
  { from: 1, face: 5, to: 4, why: "a ladder that ends on a snake's head goes on down it" },
  { from: 1, face: 3, to: 4, why: "a snake's tail leads nowhere" },
  { from: 18, face: 3, to: 18, why: "a roll past the last square stays put" },
  { from: 18, face: 2, to: 20, why: "an exact roll arrives" },
])("$why", ({ from, face, to }) => {
  expect(
    walk(
      {
        size: 20,
        snakes: [[15, 4]],
        ladders: [
          [3, 11],
          [6, 15],
        ],
      },
      from,
      face,
    ).to,
  ).toBe(to);
});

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

test("a board of one's own is unranked", () => {
  expect(mode.unranked(mode.options.parse({ board: { size: 30 } }))).toBe("the board is not a preset");
});

const heads = (squares) => squares.map((head) => [head, 1]);

test.each([
  [{ snakes: [[31, 2]] }, "The snake from 31 to 2 leaves the board, which runs from 1 to 30."],
  [{ ladders: [[0, 5]] }, "The ladder from 0 to 5 leaves the board, which runs from 1 to 30."],
  [{ snakes: [[4, 9]] }, "The snake from 4 to 9 must lead down."],
  [{ ladders: [[9, 9]] }, "The ladder from 9 to 9 must lead up."],
  [{ snakes: [[30, 2]] }, "The snake from 30 to 2 starts on the last square."],
  [{ snakes: [[9, 2]], ladders: [[9, 20]] }, "More than one snake or ladder starts on square 9."],
  [
    {
      snakes: [[20, 9]],
      ladders: [
        [3, 9],
        [9, 20],
      ],
    },
    "Squares 20, 9 lead to each other in a loop.",
  ],
  [{ snakes: heads([11, 12, 13, 14, 15, 16]) }, "This board is impossible to finish from square 10."],
  [
    { snakes: heads([2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 14, 15, 16, 17, 18, 20, 21, 22, 23, 24]) },
    "Most games on this board would take over 1000 rolls.",
  ],
])("%j is refused", (jumps, message) => {
  expect(mode.options.safeParse({ board: { size: 30, ...jumps } }).error.issues[0].message).toBe(message);
});

test("six snake heads in a row are allowed with a ladder past them", () => {
  expect(
    mode.options.safeParse({ board: { size: 30, snakes: heads([11, 12, 13, 14, 15, 16]), ladders: [[5, 20]] } })
      .success,
  ).toBe(true);
});

test.skipIf(!hasReference).each(["classic", "starter"])("the preset %s is the reference board", (preset) => {
  const { size, jumps } = referenceLines("snakes/boards.jsonl")
    .map((line) => JSON.parse(line))
    .find(({ name }) => name === preset);
  const { board } = PRESETS[preset];
  expect([board.size, Object.fromEntries([...board.snakes, ...board.ladders])]).toEqual([size, jumps]);
  expect(mode.options.safeParse({ board }).success).toBe(true);
});
