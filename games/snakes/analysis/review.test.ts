import { expect, test } from "vitest";
import { startOf, stepOf } from "../../../test/play";
import { snakes as mode } from "../mode";

/** A number is a roll, and `{ resigns }` a forfeit. */
function reviewOf(options, seats, inputs) {
  const start = startOf(mode, options, seats);
  let before = start;
  const steps = inputs.map((made) => {
    const input = typeof made === "number" ? { type: "timeout" } : { type: "forfeit", seat: made.resigns };
    const step = {
      before,
      input,
      ...stepOf(mode, before, input, { now: 0, random: () => ({ below: () => made - 1 }) }),
    };
    before = step.state;
    return step;
  });
  const { plan, examine, conclude } = mode.review;
  return conclude(plan(start, steps, 0).map((piece) => examine(JSON.parse(JSON.stringify(piece)))));
}

// prettier-ignore
const board = { size: 400, ladders: [[2, 395], [8, 394]], snakes: [[399, 10]] };

test("the review follows the chances to the win, and finds the rolls that moved them most", () => {
  const { chances, luckiest, unluckiest } = reviewOf({ board }, 2, [2, 3, 4, 5, 1, 6]);
  expect([chances.length, chances.at(-1)]).toEqual([7, [0, 1]]);
  expect(unluckiest).toMatchObject({ number: 3, roll: { seat: 0, to: 10 } });
  expect(luckiest).toMatchObject({ number: 6, roll: { seat: 1, to: 400 } });
  expect([luckiest.before, luckiest.after]).toEqual([5, 6].map((roll) => expect.closeTo(chances[roll][1], 4)));
});

test("a resignation is nobody's lucky roll", () => {
  const { chances, luckiest, unluckiest } = reviewOf({ board }, 2, [3, { resigns: 1 }]);
  expect([chances.at(-1), luckiest, unluckiest.number]).toEqual([[1, 0], null, 1]);
});

test("the race for places is left out", () => {
  expect(reviewOf({ board, rules: { playOn: true } }, 3, [2, 2, 1, 5, 5]).chances).toHaveLength(5);
});
