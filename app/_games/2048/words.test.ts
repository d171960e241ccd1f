import { expect, test } from "vitest";
import { english } from "@/messages/english";
import { describeMove, narrateRace } from "./words";

const view = { cells: Array(16).fill(0), score: 2500 };
const slid = (direction, gained) => ({ type: "slid", direction, gained, cell: 6, value: 2 });

test.each([
  [undefined, "Score 2,500."],
  [{ type: "undone" }, "A move was taken back. Score 2,500."],
  [slid("up", 0), "Slid up. New 2 in row 2, column 3. Score 2,500."],
  [slid("right", 1024), "Slid right for 1,024 points. New 2 in row 2, column 3. Score 2,500."],
])("the move %j is described", (event, text) => expect(english.sentences(describeMove(event, view))).toBe(text));

test.each([
  [{ type: "made", tile: 16 }, []],
  [{ type: "made", tile: 1024 }, ["Ben made 1024"]],
  [{ type: "stuck" }, ["Ben has no move left"]],
])("a race's log tells of %j", (event, lines) =>
  expect(narrateRace({ ...event, seat: 1 }, ["Asha", "Ben"]).map(english.phrase)).toEqual(lines),
);
