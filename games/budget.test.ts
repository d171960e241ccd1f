import { expect, test } from "vitest";
import { attempt, Budget } from "./budget";

const spending = (budget, work) => attempt(() => (budget.spend(work), "done"));

test("work ends once it passes its own budget, or the whole that it is part of", () => {
  const whole = new Budget(10);
  expect(spending(new Budget(4, whole), 4)).toBe("done");
  expect(spending(new Budget(4, whole), 5)).toBeNull();
  expect(spending(new Budget(4, whole), 2)).toBeNull();
});

test("any other error gets through", () => {
  expect(() => attempt(() => JSON.parse("{"))).toThrow(SyntaxError);
});
