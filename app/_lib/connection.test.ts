import { expect, test } from "vitest";
import { retryDelay } from "./connection";

test.each([
  [0, 250],
  [2, 1000],
  [4, 4000],
  [2000, 4000],
])("on attempt %i, clients return at different times within the second half of %i ms", (attempt, longest) => {
  const delays = Array.from({ length: 200 }, () => retryDelay(attempt));
  const [first, last] = [Math.min(...delays), Math.max(...delays)];
  expect([first >= longest / 2, last <= longest, last - first > longest / 4]).toEqual([true, true, true]);
});
