import fc from "fast-check";
import { expect, test } from "vitest";
import { hasReference, referenceLines } from "../../test/reference";
import { DIRECTIONS, isStuck, slide } from "./board";

test.each([
  {
    row: [8, 8, 16, 0],
    direction: "left",
    slid: [16, 16, 0, 0],
    gained: 16,
    why: "a merge does not feed the next tile",
  },
  { row: [2, 2, 4, 0], direction: "left", slid: [4, 4, 0, 0], gained: 4, why: "a merged tile does not merge again" },
  { row: [0, 4, 4, 4], direction: "right", slid: [0, 0, 4, 8], gained: 8, why: "the pair nearest the wall merges" },
  { row: [2, 2, 2, 2], direction: "left", slid: [4, 4, 0, 0], gained: 8, why: "two pairs both merge" },
  { row: [2, 0, 0, 2], direction: "right", slid: [0, 0, 0, 4], gained: 4, why: "tiles meet across a gap" },
  { row: [2, 4, 2, 0], direction: "left", slid: [2, 4, 2, 0], gained: 0, why: "tiles do not meet through another" },
  {
    row: [131072, 131072, 0, 0],
    direction: "left",
    slid: [262144, 0, 0, 0],
    gained: 262144,
    why: "tiles have no ceiling",
  },
])("$why", ({ row, direction, slid, gained }) => {
  const result = slide([...row, ...Array(12).fill(0)], direction);
  expect([result.cells.slice(0, 4), result.gained]).toEqual([slid, gained]);
});

test("columns slide up and down", () => {
  const cells = [2, 0, 0, 2, 4, 0, 2, 0, 0];
  expect(slide(cells, "up").cells).toEqual([4, 4, 0, 2, 0, 0, 0, 0, 0]);
  expect(slide(cells, "down").cells).toEqual([0, 0, 0, 2, 0, 0, 4, 4, 0]);
});

test("a full board is stuck only without a pair", () => {
  expect(isStuck([2, 4, 2, 4, 2, 4, 2, 4, 2])).toBe(true);
  expect(isStuck([2, 4, 2, 4, 2, 4, 2, 8, 4])).toBe(false);
});

test("each cell ends as the sum of the tiles sent to it", () => {
  const board = fc
    .constantFrom(9, 16, 25)
    .chain((length) => fc.array(fc.constantFrom(0, 2, 4, 8), { minLength: length, maxLength: length }));
  const property = fc.property(board, fc.constantFrom(...DIRECTIONS), (before, direction) => {
    const { cells, destinations, moved } = slide(before, direction);
    expect(cells).toEqual(
      cells.map((_, to) => before.reduce((sum, value, from) => sum + (destinations[from] === to ? value : 0), 0)),
    );
    expect(moved).toBe(cells.join() !== before.join());
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.skipIf(!hasReference)("every move agrees with the original game", () => {
  const moves = referenceLines("2048/moves.jsonl").map((line) => JSON.parse(line));
  expect(moves.length).toBeGreaterThan(0);
  for (const { before, direction, after, gained, moved, stuck } of moves) {
    expect({ ...slide(before, direction), stuck: isStuck(before) }).toMatchObject({
      cells: after,
      gained,
      moved,
      stuck,
    });
  }
});
