import fc from "fast-check";
import { expect, test } from "vitest";
import { envAt } from "../../../test/play";
import { seedOf } from "../../../test/seeds";
import { DIRECTIONS, slide } from "../board";
import { move, newGame } from "../game";
import { evaluateBoard, rankOf } from "./evaluate";
import { searchPacked } from "./packed";
import { searchPlain } from "./plain";
import { rateSlides } from "./rate";

const LOST = -5_000_000;
const limits = (depth, foursInTen, rarest = 2 ** 30) => ({ depth, foursInTen, rarest, mostWork: 2 ** 30, lost: LOST });

/** Expectimax by the book, on the game's own slide: no table, no cut-off and no bound. */
function byTheBook(cells, depth, foursInTen) {
  return DIRECTIONS.map((direction) => {
    const after = slide(cells, direction);
    if (!after.moved) return null;
    if (depth === 0) return evaluateBoard(after.cells.map(rankOf), Math.sqrt(cells.length));
    const best = (next) => {
      const evaluations = byTheBook(next, depth - 1, foursInTen).filter((evaluation) => evaluation !== null);
      return evaluations.length > 0 ? Math.max(...evaluations) : LOST;
    };
    const outcomes = after.cells.flatMap((value, cell) =>
      value === 0
        ? [
            (10 - foursInTen) * best(after.cells.with(cell, 2)) +
              (foursInTen && foursInTen * best(after.cells.with(cell, 4))),
          ]
        : [],
    );
    return Math.floor(outcomes.reduce((sum, evaluation) => sum + evaluation) / (10 * outcomes.length));
  });
}

const boards = (length, highest) =>
  fc.array(
    fc.oneof(fc.nat(4), fc.nat(highest)).map((rank) => rank && 2 ** rank),
    { minLength: length, maxLength: length },
  );

test.each([
  { search: searchPacked, length: 9, highest: 12, depth: 3, numRuns: 25 },
  { search: searchPacked, length: 16, highest: 12, depth: 2, numRuns: 12 },
  { search: searchPacked, length: 16, highest: 14, depth: 0, numRuns: 200 },
  { search: searchPlain, length: 16, highest: 18, depth: 2, numRuns: 10 },
  { search: searchPlain, length: 25, highest: 26, depth: 1, numRuns: 30 },
])(
  "$search.name agrees with the book on $length cells at depth $depth",
  ({ search, length, highest, depth, numRuns }) => {
    const property = fc.property(boards(length, highest), fc.constantFrom(0, 1), (cells, fours) => {
      expect(search(cells.map(rankOf), limits(depth, fours)).evaluations).toEqual(byTheBook(cells, depth, fours));
    });
    fc.assert(property, { seed: 4, numRuns });
  },
);

const OPEN = [0, 0, 0, 0, 0, 0, 2, 0, 4, 8, 0, 0, 32768, 64, 16, 2].map(rankOf);

test("both searches cut off rare play alike, and it saves work", () => {
  const cut = searchPacked(OPEN, limits(3, 1, 50));
  expect(cut.evaluations).toEqual(searchPlain(OPEN, limits(3, 1, 50)).evaluations);
  expect(cut.work).toBeLessThan(searchPacked(OPEN, limits(3, 1)).work / 2);
});

test.each([searchPacked, searchPlain])("a search gives up soon after its limit of work", (search) => {
  expect(search(OPEN, { ...limits(8, 1), mostWork: 1000 }).work).toBeLessThan(2500);
});

test("an answer does not depend on the searches before it", () => {
  const cells = [2, 4, 8, 0, 0, 2, 64, 0, 0, 0, 128, 4, 0, 0, 256, 2];
  const first = rateSlides(cells, "classic");
  rateSlides(cells, "twos");
  expect(rateSlides(cells, "classic")).toEqual(first);
});

test.each([32768, 131072])("two tiles of %i are seen to merge", (tile) => {
  const [best] = rateSlides([tile, tile, 0, 0, 2, 0, 0, 0, ...Array(8).fill(0)], "twos", 1);
  expect(best.direction).toBe("left");
});

test("a slide that loses for certain has no quality, and one that shifts nothing is left out", () => {
  const [best, ...rest] = rateSlides([4, 8, 16, 2, 32, 64, 4, 128, 0], "twos");
  expect([best.direction, rest]).toEqual(["right", [{ direction: "down", quality: 0 }]]);
  expect(best.quality).toBeGreaterThan(0);
});

test.each([
  { level: "hard", spawn: "twos", tile: 256 },
  { level: "medium", spawn: "classic", tile: 2048 },
  { level: "easy", spawn: "classic", tile: 2048 },
])("with little effort it makes $tile on $level", ({ tile, ...rules }) => {
  const env = envAt(0, seedOf(7));
  let game = newGame(rules, env);
  while (!game.cells.includes(tile)) {
    game = move(game, rules.spawn, rateSlides(game.cells, rules.spawn, 3000)[0].direction, env).game;
  }
  expect(game.score).toBeGreaterThan(tile);
});
