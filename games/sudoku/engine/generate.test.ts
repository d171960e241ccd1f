import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seedOf } from "@/test/seeds";
import { draws } from "../../random";
import { LEVELS } from "../levels";
import { generate } from "./generate";
import { grade } from "./grade";
import { solve } from "./solve";

const randomOf = (seed) => draws(seedOf(seed), "puzzle", 0);

describe.each(LEVELS)("%s", (level) => {
  test("is symmetric, has one solution and is at the level asked", () => {
    const property = fc.property(fc.nat(), (seed) => {
      const { puzzle, solution } = generate(level, randomOf(seed));
      expect(puzzle.map(Boolean)).toEqual(puzzle.map(Boolean).reverse());
      expect(solve(puzzle)).toEqual({ solutions: 1, solution });
      expect(grade(puzzle).level).toBe(level);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("is the same for the same draws, and new for others", () => {
    const made = [1, 2, 3, 4, 5].map((seed) => generate(level, randomOf(seed)));
    expect(generate(level, randomOf(1))).toEqual(made[0]);
    expect(new Set(made.map(({ solution }) => solution.join(""))).size).toBe(5);
    expect(new Set(made.map(({ puzzle }) => puzzle.map(Boolean).join())).size).toBe(5);
  });
});

test("an easy puzzle has at least 38 givens, and about half the grid to fill", () => {
  const property = fc.property(fc.nat(), (seed) => {
    const givens = generate("easy", randomOf(seed)).puzzle.filter(Boolean).length;
    return givens >= 38 && givens <= 42;
  });
  fc.assert(property, { seed: 2, numRuns: 50 });
});

test("draws that only ever make one puzzle end in an error, not in another level or an endless search", () => {
  const stuck = { below: () => 0 };
  // The two levels dig alike, so that one puzzle cannot serve both.
  expect(() => ["hard", "diabolical"].map((level) => generate(level, stuck))).toThrow(/No \w+ Sudoku/);
});

test("the number of empty cells is sometimes odd and sometimes even, so that no seat is favored in turns", () => {
  const odd = Array.from({ length: 200 }, (_, seed) => generate("easy", randomOf(seed)).puzzle[40] === 0).filter(
    Boolean,
  );
  expect(odd.length).toBeGreaterThan(60);
  expect(odd.length).toBeLessThan(100);
});
