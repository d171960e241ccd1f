import { expect, test } from "vitest";
import { conclude, examine, planReview } from "./review";

const TIGHT = { cells: [4, 8, 16, 2, 32, 64, 4, 128, 0], score: 0 };

test.each([
  [0, 0],
  [150, 150],
  [2000, 2000],
  [2001, 2000],
  [30_000, 2000],
])("of %i moves, %i are examined: the first, the last 200, and none twice", (moves, examined) => {
  const line = Array.from({ length: moves }, (_, index) => ({ ...TIGHT, played: "right", move: index + 1 }));
  const numbers = planReview("twos", line).flatMap(({ positions }) => positions.map(({ move }) => move));
  const all = line.map((_, index) => index + 1);
  expect([numbers.length, new Set(numbers).size, numbers[0]]).toEqual([examined, examined, all[0]]);
  expect(numbers.slice(-200)).toEqual(all.slice(-200));
});

test("a losing slide is a mistake with the engine's choice beside it, and the engine's own is none", () => {
  const line = ["right", "down"].map((played, index) => ({ ...TIGHT, played, move: index + 1 }));
  const { positions, mistakes } = conclude(planReview("twos", line).map(examine));
  expect(positions[0]).toMatchObject({ move: 1, best: "right", cost: 0 });
  expect(mistakes).toEqual([
    { ...TIGHT, move: 2, played: "down", best: "right", quality: 0, cost: positions[0].quality },
  ]);
});

test("the five costliest are listed, one for each crisis", () => {
  const costs = { 10: 5, 11: 30, 12: 20, 20: 0.5, 30: 8, 40: 2, 50: 40, 60: 3, 70: 9 };
  const findings = Object.entries(costs).map(([move, cost]) => [{ move: Number(move), cost }]);
  expect(conclude(findings).mistakes.map(({ move }) => move)).toEqual([50, 11, 70, 30, 60]);
});
