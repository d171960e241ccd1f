import { expect, test } from "vitest";
import { afterDaysAway, isProvisional, NEW_RATING, rateByPlace } from "./glicko";

test("the example in Glickman's paper", () => {
  const [player, ...rivals] = [
    [1500, 200, 3],
    [1400, 30, 4],
    [1550, 100, 2],
    [1700, 300, 1],
  ].map(([rating, deviation, place]) => ({ rating, deviation, place, volatility: 0.06 }));
  const { rating, deviation } = rateByPlace(player, rivals, 0.5);
  expect(Math.abs(rating - 1464.05)).toBeLessThanOrEqual(0.02);
  expect(deviation).toBeCloseTo(151.52, 2);
});

test("a shared place is a draw", () => {
  const [first, second] = [1, 2].map((place) => ({ ...NEW_RATING, place }));
  expect(rateByPlace(second, [second]).rating).toBe(1500);
  expect(rateByPlace(first, [second, second]).rating - 1500).toBeCloseTo(
    2 * (1500 - rateByPlace(second, [first, second]).rating),
    0,
  );
});

test.each([
  { days: 0, deviation: 200, why: "no time adds nothing" },
  { days: 7, deviation: 200.27, why: "one period is the step in Glickman's paper" },
  { days: 100_000, deviation: 500, why: "nobody is less known than a newcomer" },
])("away for $days days, a deviation of 200 is $deviation: $why", ({ days, deviation }) => {
  const last = { rating: 1700, deviation: 200, volatility: 0.06 };
  expect(afterDaysAway(last, days)).toEqual({ ...last, deviation: expect.closeTo(deviation, 2) });
});

test("a rating is provisional from a deviation of 110", () =>
  expect([109.9, 110].map(isProvisional)).toEqual([false, true]));
