import { expect, test } from "vitest";
import { seedOf } from "../../test/seeds";
import { draws } from "../random";
import { analyze } from "./analysis/analyze";
import { checkBoard, MOST_ROLLS } from "./faults";
import { DEFAULT_RULES } from "./house";
import { PACE_IDS, surprise } from "./surprise";

test.each([
  [10, {}],
  [37, { overshoot: "win", entryRoll: true }],
  [100, {}],
  [100, { twoDice: true, sixAgain: true, overshoot: "bounce" }],
  [400, {}],
  [30, { sendBack: true }],
])("on %i squares with %j, each pace gives a valid board within a tenth of its aim", (size, house) => {
  const rules = { ...DEFAULT_RULES, ...house };
  const aims = PACE_IDS.map((pace) => {
    const { board, aim } = surprise({ pace, size, rules, players: 4 }, draws(seedOf(size), pace, 0)).value;
    const { expectedRolls } = analyze(checkBoard(board, rules, MOST_ROLLS.play).value, 4);
    expect(Math.abs(expectedRolls / aim - 1)).toBeLessThanOrEqual(0.1);
    expect([board.size, board.snakes.length > 0, board.ladders.length > 0]).toEqual([size, true, true]);
    return aim;
  });
  expect(aims[0] < aims[1] && aims[1] < aims[2]).toBe(true);
});
