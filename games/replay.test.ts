import { expect, test } from "vitest";
import { logOf, slideOrUndo } from "../test/contrived";
import { startOf } from "../test/play";
import { seedOf } from "../test/seeds";
import { solo2048 } from "./2048/solo";
import { enginesOf } from "./engines";
import { KEYFRAME_VERSIONS, knowsRules, replay, replayForReview, reviewedRows } from "./replay";

const seed = seedOf(1);
const start = startOf(solo2048, { level: "easy", practice: true }, 1);
const log = logOf(solo2048, seed, start, 20_123, slideOrUndo);
const all = replay(solo2048, seed, start, log);

test("a review gets every step of a log of 10,000 rows", () => {
  expect(replayForReview(solo2048, seed, start, log.slice(0, 10_000))).toEqual(all.slice(0, 10_000));
});

test.each([10_001, 20_123, 123_456, 250_000])("of %i rows a review needs under 10,000, with the last 2,000", (last) => {
  const { wholeAfter, few } = reviewedRows(last);
  expect(last - wholeAfter).toBeGreaterThanOrEqual(2000);
  expect((wholeAfter / KEYFRAME_VERSIONS) * (few + 1) + last - wholeAfter).toBeLessThan(10_000);
});

test("a long log's steps are the true ones, with or without the keyframes' states and the rows between", () => {
  const { wholeAfter, few } = reviewedRows(log.length);
  let applied = 0;
  const counting = { ...solo2048, apply: (...given) => (applied++, solo2048.apply(...given)) };
  const steps = replayForReview(counting, seed, start, log);
  expect({ rows: log.length, applied, steps: steps.length }).toEqual({ rows: 20_123, applied: 7163, steps: 7163 });
  expect(steps).toEqual(steps.map(({ version }) => all[version - 1]));

  const needed = log.filter(({ version }) => version > wholeAfter || version % KEYFRAME_VERSIONS <= few);
  const stateless = log.map((row) => ({ ...row, state: undefined }));
  for (const given of [needed, stateless]) expect(replayForReview(solo2048, seed, start, given)).toEqual(steps);
});

test("across the gaps, a review of 2048 numbers its moves as the game did, each once", () => {
  const movesOf = (steps) =>
    enginesOf(solo2048.id)
      .review.plan(start, steps, 0)
      .flatMap(({ positions }) => positions);
  const moves = movesOf(replayForReview(solo2048, seed, start, log)).map(({ move }) => move);
  expect(moves).toEqual([...new Set(moves)].sort((a, b) => a - b));
  expect(moves.at(-1)).toBe(all.at(-1).state.moves);
});

test.each([
  { begunUnder: 0, known: false },
  { begunUnder: 1, known: true },
  { begunUnder: 3, known: true },
  { begunUnder: 4, known: false },
])("a mode at version 3 knows the rules of version $begunUnder: $known", ({ begunUnder, known }) => {
  expect(knowsRules({ ...solo2048, rulesVersion: 3 }, begunUnder)).toBe(known);
});
