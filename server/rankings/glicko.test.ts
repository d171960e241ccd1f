import { expect, test } from "vitest";
import { isProvisional, NEW_RATING, rateByPlace } from "./glicko";

test("the example in Glickman's paper", () => {
  const players = [
    [1500, 200],
    [1400, 30],
    [1550, 100],
    [1700, 300],
  ].map(([rating, deviation]) => ({ rating, deviation, volatility: 0.06 }));
  const [{ rating, deviation }] = rateByPlace(players, [3, 4, 2, 1], 0.5);
  expect(Math.abs(rating - 1464.05)).toBeLessThanOrEqual(0.02);
  expect(deviation).toBeCloseTo(151.52, 2);
});

test("a shared place is a draw", () => {
  const [first, second, third] = rateByPlace([NEW_RATING, NEW_RATING, NEW_RATING], [1, 2, 2]);
  expect(second).toEqual(third);
  expect(first.rating - 1500).toBeCloseTo(2 * (1500 - second.rating), 0);
});

test("a rating is provisional from a deviation of 110", () =>
  expect([109.9, 110].map(isProvisional)).toEqual([false, true]));
