import { expect, test } from "vitest";
import { boardOf, shapeOf } from "@/games/snakes/board";
import { centerOf, squareAt } from "../board/geometry";
import { dropped, endAt, resized } from "./edits";

// prettier-ignore
const board = boardOf(30, [[3, 14], [14, 8], [28, 2]]);

test.each([
  { from: 5, to: 20, jump: [5, 20], why: "a drag from an empty square draws a jump" },
  { from: 28, to: 25, jump: [25, 2], why: "a drag from a head moves the head" },
  { from: 2, to: 6, jump: [28, 6], why: "a drag from a tail moves the tail" },
  { from: 14, to: 16, jump: [16, 8], why: "of two ends on a square, the start is taken" },
  { from: 28, to: 2, jump: null, why: "a jump cannot be folded onto one square" },
])("$why", ({ from, to, jump }) => expect(dropped(endAt(board, from), to)).toEqual(jump));

test("a smaller board keeps the jumps that fit", () => {
  expect(resized(board, 14)).toEqual({ size: 14, snakes: [], ladders: [[3, 14]] });
});

test("on every size of board, each square is found where it is drawn, and none beyond the last", () => {
  for (let size = 10; size <= 400; size++) {
    const found = Array.from({ length: size + 1 }, (_, index) => squareAt(centerOf(index + 1, shapeOf(size)), size));
    expect(found.findIndex((square, index) => square !== index + 1)).toBe(size);
  }
});
