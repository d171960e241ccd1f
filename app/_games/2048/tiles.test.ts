import { expect, test } from "vitest";
import { commandOf } from "./input";
import { catchUp, foresee, plainTiles } from "./tiles";

const start = plainTiles([2, 2, 4, 0, 0, 0, 0, 0, 0], 0);
const event = { direction: "left", cell: 8, value: 2 };
const after = { cells: [4, 4, 0, 0, 0, 0, 0, 0, 2], moves: 1 };

test("a foreseen slide keeps its tiles when the server confirms it", () => {
  const foreseen = foresee(start, ["up", "left", "down"]);
  expect(foreseen.cells).toEqual([4, 4, 0, 0, 0, 0, 0, 0, 0]);
  expect(catchUp(start, [event], after).tiles).toEqual([
    ...foreseen.tiles,
    expect.objectContaining({ cell: 8, kind: "new" }),
  ]);
});

test("with moves missing, the server's board is laid out afresh", () => {
  expect(catchUp(start, [event], { ...after, moves: 5 })).toEqual(plainTiles(after.cells, 5));
});

test.each([
  { code: "KeyW", key: "z", command: "up", why: "AZERTY moves by the WASD position" },
  { code: "KeyA", key: "q", command: "left", why: "AZERTY's q moves and does not save" },
  { code: "KeyQ", key: "й", command: "save", why: "a Cyrillic layout saves by position" },
  { code: "KeyO", key: "r", command: "reset", why: "Dvorak resets by letter" },
  { code: "KeyR", key: "R", command: "reset", why: "Caps Lock changes nothing" },
  { code: "KeyX", key: "x", command: null, why: "other keys do nothing" },
])("$why", ({ command, ...event }) => expect(commandOf(event)).toBe(command));
