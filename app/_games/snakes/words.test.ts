import { expect, test } from "vitest";
import { english } from "@/messages/english";
import { describeRoll, narrate } from "./words";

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
  [{ dice: [6], held: "third-six" }, ["rolled a 6", "loses the turn to a third six"]],
  [{ dice: [6], held: "overshoot", to: 98, again: true }, ["rolled a 6", "needs an exact roll, and stays on square 98, and rolls again"]],
  [{ dice: [2, 2], sentBack: 1, again: true }, ["rolled a double 2", "is now on square 4, and sends Ben back to the start, and rolls again"]],
  [{ jumps: [[4, 14]], to: 14 }, ["rolled a 4", "climbed a ladder from 4 to 14", "is now on square 14"]],
  [{ type: "won" }, ["wins!"]],
  [{ type: "placed", place: 2 }, ["takes 2nd place"]],
  [{ bounced: true, landing: 98, jumps: [[98, 78]], to: 78 }, ["rolled a 4", "bounced back to 98", "slid down a snake from 98 to 78", "is now on square 78"]],
])("the log tells of %j", (more, deeds) => expect(narrate(rolled(more), names).map(english.phrase)).toEqual(deeds.map((deed) => `Asha ${deed}`)));

// prettier-ignore
test.each([
  [{}, "Asha rolled a 4 and is now on square 4."],
  [{ jumps: [[4, 14], [14, 8]], to: 8 }, "Asha rolled a 4 and climbed a ladder from 4 to 14. Then Asha slid down a snake from 14 to 8."],
  [{ jumps: [[4, 2], [2, 9]], to: 9 }, "Asha rolled a 4 and slid down a snake from 4 to 2. Then Asha climbed a ladder from 2 to 9."],
  [{ bounced: true, landing: 98, jumps: [[98, 78]], to: 78 }, "Asha rolled a 4 and bounced back to 98. Then Asha slid down a snake from 98 to 78."],
  [{ dice: [2, 2], sentBack: 1, again: true }, "Asha rolled a double 2 and is now on square 4. Asha sends Ben back to the start. Asha rolls again."],
  [{ dice: [2, 3], held: "entry" }, "Asha rolled 2 and 3 and needs a 1 or 6 to enter."],
  [{ held: "overshoot", landing: 98, to: 98 }, "Asha rolled a 4 and needs an exact roll, and stays on square 98."],
  [{ dice: [6], held: "third-six" }, "Asha rolled a 6 and loses the turn to a third six."],
  [{ dice: [2, 2], held: "third-six" }, "Asha rolled a double 2 and loses the turn to a third double."],
])("a caption tells of %j", (more, text) => expect(english.sentences(describeRoll(rolled(more), names))).toBe(text));
