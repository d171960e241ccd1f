import { expect, test } from "vitest";
import { narrate, percent, rollSentence } from "./words";

const names = ["Asha", "Ben"];
const rolled = (more) => ({
  type: "rolled",
  seat: 0,
  dice: [4],
  roll: 4,
  from: 0,
  landing: 4,
  jumps: [],
  to: 4,
  ...more,
});

// prettier-ignore
test.each([
  [{}, ["rolled a 4", "is now on square 4"]],
  [{ timedOut: true, held: "entry", to: 0 }, ["ran out of time", "rolled a 4", "needs a 1 or 6 to enter"]],
  [{ held: "overshoot", to: 98 }, ["rolled a 4", "needs an exact roll, and stays on square 98"]],
  [{ dice: [2, 2], held: "third-six" }, ["rolled a double 2", "loses the turn to a third double"]],
  [{ dice: [1, 3], sentBack: 1 }, ["rolled 1 and 3", "is now on square 4, and sends Ben back to the start"]],
  [{ dice: [6], roll: 6, to: 6, again: true }, ["rolled a 6", "is now on square 6, and rolls again"]],
  [{ bounced: true, landing: 98, jumps: [[98, 78]], to: 78 }, ["rolled a 4", "bounced back to 98", "slid down a snake from 98 to 78", "is now on square 78"]],
])("the log tells of %j", (more, deeds) => expect(narrate(rolled(more), names)).toEqual(deeds.map((deed) => `Asha ${deed}`)));

test("a roll fits in one sentence", () => {
  // prettier-ignore
  expect(rollSentence(rolled({ jumps: [[4, 14], [14, 8]], to: 8 }), names)).toBe(
    "Asha rolled a 4 and climbed a ladder from 4 to 14, then slid down a snake from 14 to 8.",
  );
});

test("a chance that is still open is never shown as certain", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map((chance) => percent(chance))).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
});
