import { expect, test } from "vitest";
import { english } from "@/messages/english";
import { describeFault } from "../schema-fault";
import { design, options } from "./options";

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const heads = (squares, tail = 1) => squares.map((head) => [head, tail]);

function faultOf(board, rules) {
  const { error } = options.safeParse({ board: { size: 30, ...board }, rules });
  return error && english.phrase(describeFault(error));
}

/** Only a run of sixes gets through. */
const gauntlet = (size) => ({ size, snakes: heads(range(2, size - 1).filter((square) => square % 6 !== 1)) });

// prettier-ignore
test.each([
  [{ size: 9 }, "A board has 10 to 400 squares, not 9."],
  [{ size: 401 }, "A board has 10 to 400 squares, not 401."],
  [{ snakes: [[31, 2]] }, "The snake from 31 to 2 leaves the board, which runs from 1 to 30."],
  [{ ladders: [[0, 5]] }, "The ladder from 0 to 5 leaves the board, which runs from 1 to 30."],
  [{ snakes: [[4, 9]] }, "The snake from 4 to 9 must lead down."],
  [{ ladders: [[9, 9]] }, "The ladder from 9 to 9 must lead up."],
  [{ snakes: [[30, 2]] }, "The snake from 30 to 2 starts on the last square."],
  [{ snakes: [[9, 2]], ladders: [[9, 20]] }, "More than one snake or ladder starts on square 9."],
  [{ snakes: [[20, 9]], ladders: [[3, 9], [9, 20]] }, "Squares 20, 9 lead to each other in a loop."],
  [{ snakes: heads(range(11, 16)) }, "This board is impossible to finish from the start or squares 1 to 10."],
  [{ snakes: heads(range(11, 16), 10), ladders: [[5, 20]] }, "This board is impossible to finish from squares 6 to 10."],
  [{ snakes: heads(range(11, 16), 10), ladders: [[5, 20], [9, 10]] }, "This board is impossible to finish from squares 6 to 8, 10."],
  [gauntlet(31), "This board would take about 9,330 rolls to finish. The limit is 2,000."],
  [gauntlet(55), "This board would take about 12.1 million rolls to finish. The limit is 2,000."],
  [gauntlet(397), "This board would take many trillions of rolls to finish. The limit is 2,000."],
])("refusal %#: $1", (board, message) => expect(faultOf(board)).toBe(message));

test("six snake heads in a row are allowed with a ladder past them, or with two dice", () => {
  expect(faultOf({ snakes: heads(range(11, 16)), ladders: [[5, 20]] })).toBeUndefined();
  expect(faultOf({ snakes: heads(range(11, 16)) }, { twoDice: true })).toBeUndefined();
});

test("a trap counts only where the rules let a token reach it", () => {
  // Only a first roll of 2 takes this ladder, since both squares that can be entered on lead past it.
  // prettier-ignore
  const board = { snakes: heads(range(11, 16), 10), ladders: [[1, 20], [6, 20], [2, 10]] };
  expect(faultOf(board)).toMatch(/impossible to finish/);
  expect(faultOf(board, { entryRoll: true })).toBeUndefined();
});

test("a board on which rivals would send each other back without end is refused", () => {
  const slippery = gauntlet(25);
  expect(faultOf(slippery)).toBeUndefined();
  expect(faultOf(slippery, { sendBack: true })).toMatch(/^With rivals sent back/);
});

test("a stretch that few tokens enter, and that takes too long to leave, is refused", () => {
  // Ladders take all but one token in 216 to the end. That one faces a run of sixes from square 18.
  const between = (first, last) => range(first, last).filter((square) => square % 6 !== 0);
  const board = { size: 60, ladders: heads(between(1, 17), 60), snakes: heads(between(19, 59), 18) };
  expect(faultOf(board)).toBe(
    "From square 18, this board would take about 336,000 rolls to finish. The limit is 2,000.",
  );
  expect(design.safeParse({ board }).success).toBe(false);
});

test("three sixes need a six to roll again", () => {
  expect(faultOf({}, { threeSixes: true })).toBe("Three sixes lose the turn only if a six rolls again.");
});

test("a board too long to play can be saved for study, and a faulty one cannot", () => {
  expect(design.safeParse({ board: gauntlet(31) }).success).toBe(true);
  expect(design.safeParse({ board: { size: 30, snakes: [[4, 9]] } }).success).toBe(false);
});
