import { expect, test } from "vitest";
import { boardOf } from "./board";
import { DEFAULT_RULES } from "./house";
import { courseOf, move } from "./move";

// prettier-ignore
const board = boardOf(30, [[15, 4], [3, 11], [6, 15], [27, 20]]);

const sixes = { sixAgain: true, threeSixes: true };

// prettier-ignore
test.each([
  ["a token enters from 0", {}, 0, [2], { to: 2, again: false }],
  ["a ladder's foot leads up", {}, 0, [3], { to: 11 }],
  ["a snake's head leads down", {}, 10, [5], { to: 4 }],
  ["a ladder that ends on a snake's head goes on down it", {}, 1, [5], { to: 4, jumps: [[6, 15], [15, 4]] }],
  ["a snake's tail leads nowhere", {}, 1, [3], { to: 4 }],
  ["a roll past the last square stays put", {}, 28, [3], { to: 28, held: "overshoot" }],
  ["an exact roll arrives", {}, 28, [2], { to: 30 }],
  ["a bounce walks back by what is left", { overshoot: "bounce" }, 28, [3], { to: 29 }],
  ["a bounce can meet a snake", { overshoot: "bounce" }, 28, [5], { landing: 27, to: 20 }],
  ["an overshoot can win", { overshoot: "win" }, 28, [6], { to: 30 }],
  ["a six is an ordinary roll by default", {}, 7, [6], { again: false }],
  ["a six rolls again", { sixAgain: true }, 7, [6], { to: 13, again: true }],
  ["a six that overshoots still rolls again", { sixAgain: true }, 28, [6], { to: 28, again: true }],
  ["a six that finishes does not", sixes, 24, [6], { to: 30, again: false, sixes: 0 }],
  ["a 1 enters", { entryRoll: true }, 0, [1], { to: 1 }],
  ["a 6 enters and is moved", { entryRoll: true }, 0, [6], { landing: 6 }],
  ["a 5 does not enter", { entryRoll: true }, 0, [5], { to: 0, held: "entry" }],
  ["a token on the board needs no 1 or 6", { entryRoll: true }, 2, [5], { to: 7 }],
  ["either die may enter", { entryRoll: true, twoDice: true }, 0, [4, 1], { to: 5 }],
  ["a double enters, as a six does", { entryRoll: true, twoDice: true }, 0, [4, 4], { to: 8 }],
  ["dice that add up to six do not enter", { entryRoll: true, twoDice: true }, 0, [4, 2], { to: 0 }],
  ["a double rolls again", { sixAgain: true, twoDice: true }, 0, [2, 2], { to: 4, again: true }],
  ["one six among two dice does not", { sixAgain: true, twoDice: true }, 0, [6, 2], { to: 8, again: false }],
])("%s", (_, rules, from, dice, made) => {
  expect(move(courseOf(board, { ...DEFAULT_RULES, ...rules }), from, 0, dice)).toMatchObject(made);
});

test.each([[[6]], [[2, 2]]])("a third six, as %j, is not moved and ends the turn", (dice) => {
  const course = courseOf(board, { ...DEFAULT_RULES, ...sixes });
  expect(move(course, 7, 1, dice)).toMatchObject({ again: true, sixes: 2 });
  expect(move(course, 7, 2, dice)).toMatchObject({ held: "third-six", to: 7, again: false, sixes: 0 });
});

test("a bounce never goes below square 1", () => {
  expect(move(courseOf(boardOf(3, []), { ...DEFAULT_RULES, overshoot: "bounce" }), 2, 0, [6]).to).toBe(1);
});
