import { expect, test } from "vitest";
import { FIVE_RULES, TWO_HALVES } from "../../../test/contrived";
import { startOf, stepOf } from "../../../test/play";
import { enginesOf } from "../../engines";
import { snakes as mode } from "../mode";

const engines = enginesOf(mode.id);

/** A number is a roll, and `{ resigns }` a forfeit. */
function planOf(options, seats, inputs) {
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
  return engines.review.plan(start, steps, 0);
}

function reviewOf(options, seats, inputs) {
  const { examine, conclude } = engines.review;
  return conclude(planOf(options, seats, inputs).map((piece) => examine(JSON.parse(JSON.stringify(piece)))));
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

/** Twos go round and round on it, and a three from square 6 wins. */
const CIRCUIT = { size: 10, snakes: [[8, 2]], ladders: [[9, 10]] };

test("a game of 2,000 rolls is examined whole", () => {
  const { chances, rolls, estimate } = reviewOf({ board: CIRCUIT }, 2, Array(2000).fill(2));
  expect({ points: chances.length, rolls, estimate }).toEqual({ points: 2001, rolls: undefined, estimate: false });
});

test("of a longer game, 1,000 rolls are examined, each against the position just before it", () => {
  const ending = [2, 2, 2, 2, 2, 2, 3];
  const short = reviewOf({ board: CIRCUIT }, 2, [...Array(12).fill(2), ...ending]);
  const long = reviewOf({ board: CIRCUIT }, 2, [...Array(12_000).fill(2), ...ending]);
  expect(long.rolls).toHaveLength(long.chances.length);
  expect(long.rolls.length).toBeLessThanOrEqual(2001);
  expect([long.rolls[0], long.rolls.at(-201), long.rolls.at(-1)]).toEqual([0, 11_807, 12_007]);
  expect(long.chances.slice(-13)).toEqual(short.chances.slice(-13));
  for (const swing of ["luckiest", "unluckiest"])
    expect(long[swing]).toMatchObject({ before: short[swing].before, after: short[swing].after });
});

test("a costly board's review is an estimate, in a few pieces", () => {
  const options = { board: TWO_HALVES, rules: FIVE_RULES };
  expect(planOf(options, 6, Array(5000).fill(1)).length).toBeLessThanOrEqual(21);
  expect(reviewOf(options, 2, [1, 1, 1, 1])).toMatchObject({ estimate: true, chances: { length: 5 } });
});

test.each([600, 601, 5000])("where rivals are sent back, %i rolls make at most 201 pieces", (rolls) => {
  const pieces = planOf({ board: CIRCUIT, rules: { sendBack: true } }, 2, Array(rolls).fill(2));
  expect(pieces.length).toBeLessThanOrEqual(201);
});
