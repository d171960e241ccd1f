import fc from "fast-check";
import { Matrix, solve } from "ml-matrix";
import { expect, test } from "vitest";
import { startOf, stepOf } from "../../../test/play";
import { hasReference, referenceLines } from "../../../test/reference";
import { enginesOf } from "../../engines";
import { boardOf } from "../board";
import { checkBoard, MOST_ROLLS } from "../faults";
import { readBoards } from "../files/read";
import { DEFAULT_RULES, OVERSHOOT_IDS } from "../house";
import { snakes as mode } from "../mode";
import { PRESETS } from "../presets";
import { analyze } from "./analyze";
import { survivalIn } from "./lengths";
import { reportOf } from "./report";
import { leftAfter, stepsUntil } from "./survival";

const engines = enginesOf(mode.id);

const check = (board, rules) => checkBoard(board, { ...DEFAULT_RULES, ...rules }, MOST_ROLLS.analysis);
const sum = (values) => values.reduce((total, value) => total + value, 0);

test.skipIf(!hasReference)("every reference board's figures are matched to six decimals", () => {
  for (const line of referenceLines("snakes/boards.jsonl")) {
    const [{ name, board, overshoot }] = readBoards(line).value;
    expect(JSON.stringify(reportOf(name, board, overshoot).value)).toBe(line);
  }
});

test("Classic takes the 39.2251 rolls that Althoen, King and Schilling published", () => {
  expect(reportOf("", PRESETS.classic.board, "stay").value.expectedRolls).toBeCloseTo(39.2251, 4);
});

test("a game won by any six has the geometric distribution's figures", () => {
  // prettier-ignore
  const board = boardOf(12, [[1, 6], [2, 6], [3, 6], [4, 6], [5, 6], [7, 6], [8, 6], [9, 6], [10, 6], [11, 6]]);
  const { wins, arrivals, chart, ...length } = analyze(check(board).value, 2);
  expect(length).toEqual({
    expectedRolls: expect.closeTo(7, 12),
    fewestRolls: 2,
    likeliestRolls: 2,
    medianRolls: 5,
    simulated: null,
  });
  expect(wins).toEqual([expect.closeTo(6 / 11, 8), expect.closeTo(5 / 11, 8)]);
  expect([arrivals[1], arrivals[6], arrivals[7], arrivals[12]]).toEqual(
    [1 / 6, 6, 1, 1].map((n) => expect.closeTo(n, 12)),
  );
  expect(chart[2]).toEqual({ rolls: 3, chance: expect.closeTo(5 / 36, 12), finished: expect.closeTo(11 / 36, 12) });
});

const anyRules = fc
  .record({
    overshoot: fc.constantFrom(...OVERSHOOT_IDS),
    sixes: fc.nat(2),
    entryRoll: fc.boolean(),
    twoDice: fc.boolean(),
  })
  .map(({ sixes, ...rules }) => ({ ...rules, sixAgain: sixes > 0, threeSixes: sixes > 1 }));

const anyBoard = fc.integer({ min: 10, max: 40 }).chain((size) => {
  const square = fc.integer({ min: 1, max: size - 1 });
  const jumps = fc.uniqueArray(fc.tuple(square, square), {
    selector: ([from]) => from,
    maxLength: size >> 1,
    size: "max",
  });
  return jumps.map((list) => boardOf(size, list));
});

function meanOf(survival) {
  return sum(Array.from({ length: stepsUntil(survival, 1e-6) }, (_, steps) => leftAfter(survival, steps)));
}

/** The textbook way, by state: solve (I - Q) t = c, where c is what a step costs. */
function plainExpectations({ throws, end }, costOf) {
  const system = Matrix.eye(end);
  const costs = Array(end).fill(0);
  throws.forEach((results, from) => {
    for (const result of results) {
      if (result.to < end) system.set(from, result.to, system.get(from, result.to) - 1 / results.length);
      costs[from] += costOf(result) / results.length;
    }
  });
  return solve(system, Matrix.columnVector(costs)).getColumn(0);
}

test("on any board, the expected rolls and turns are those of a dense linear solve", () => {
  const agrees = fc.property(anyBoard, anyRules, (board, rules) => {
    const { ok, value } = check(board, rules);
    fc.pre(ok);
    const remaining = plainExpectations(value.chain, () => 1);
    remaining.forEach((left, state) => expect((1 + value.remaining[state]) / (1 + left)).toBeCloseTo(1, 9));
    const [rolls] = remaining;
    const [turns] = plainExpectations(value.chain, ({ again }) => (again ? 0 : 1));
    expect(analyze(value, 2).expectedRolls / rolls).toBeCloseTo(1, 9);
    expect(meanOf(survivalIn("rolls", value.chain)(0)) / rolls).toBeCloseTo(1, 4);
    expect(meanOf(survivalIn("turns", value.chain)(0)) / turns).toBeCloseTo(1, 4);
  });
  fc.assert(agrees, { seed: 5, numRuns: 80 });
});

test("the shortcut through a long game's tail gives what stepping through it gives", () => {
  const snakes = [8, 9, 10, 11, 12, 14, 15, 16, 17, 18, 20, 21, 22, 23].map((head) => [head, 1]);
  const { chain } = check(boardOf(30, snakes)).value;
  const survival = survivalIn("rolls", chain)(0);
  let chances = chain.throws.map((_, state) => Number(state === 0));
  for (let rolls = 0; rolls < 2000; rolls++) {
    const after = chances.map(() => 0);
    chain.throws.forEach((results, from) => results.forEach(({ to }) => (after[to] += chances[from] / 6)));
    chances = after;
  }
  expect(survival.head.length).toBeLessThan(2000);
  expect(leftAfter(survival, 2000) / sum(chances.slice(0, -1))).toBeCloseTo(1, 8);
});

test("a long game that can end only on every other roll has the right median and chances", () => {
  const five = (first, to) => [0, 1, 2, 3, 4].map((along) => [first + along, to]);
  const round = (from) => [...five(from + 1, from + 6), ...five(from + 7, 6)];
  const board = boardOf(49, [...five(1, 6), ...[6, 18, 30].flatMap(round), ...five(43, 49), [48, 49]]);
  // A roll to enter, rounds of two rolls until three in a row have ended in a six, and a roll to finish.
  const left = [1, 1, 1];
  while (left.length < 5000) left.push((5 / 6) * (left.at(-1) + left.at(-2) / 6 + left.at(-3) / 36));
  const tie = sum(left.slice(1).map((chance, round) => (left[round] - chance) ** 2));
  expect(analyze(check(board).value, 2)).toMatchObject({
    medianRolls: 2 + 2 * left.findIndex((chance) => chance <= 0.5),
    wins: [expect.closeTo((1 + tie) / 2, 8), expect.closeTo((1 - tie) / 2, 8)],
  });
});

// prettier-ignore
const SMALL = boardOf(24, [[3, 12], [12, 8], [6, 17], [22, 5], [19, 10]]);

const GAMES = 3000;

/** Plays whole matches through `apply`, with a quick seeded generator in place of the match's HMAC. */
function playMany(start, adjust = (state) => state) {
  let word = 1;
  const below = (bound) => Math.floor(((word = (word * 48271) % 2147483647) / 2147483647) * bound);
  const env = { now: 0, random: () => ({ below }) };
  return Array.from({ length: GAMES }, () => {
    let state = start;
    while (!state.over) state = stepOf(mode, adjust(state), { type: "timeout" }, env).state;
    return state;
  });
}

function expectWithinError(samples, expected) {
  const mean = sum(samples) / samples.length;
  const error = Math.sqrt(sum(samples.map((sample) => (sample - mean) ** 2))) / samples.length;
  expect(Math.abs(mean - expected)).toBeLessThan(4 * error);
}

const HOUSE_RULES = [
  {},
  { overshoot: "bounce" },
  { overshoot: "win" },
  { sixAgain: true },
  { sixAgain: true, threeSixes: true },
  { entryRoll: true },
  { twoDice: true },
  { sendBack: true },
  { overshoot: "bounce", sixAgain: true, threeSixes: true, entryRoll: true, twoDice: true },
];

test.each(HOUSE_RULES)("with %j, matches played through apply agree with the analysis", (rules) => {
  const { expectedRolls, arrivals, wins, simulated } = analyze(check(SMALL, rules).value, 2);
  // A third seat that never gets the turn keeps the match going until both the others have finished.
  const start = startOf(mode, { board: SMALL, rules: { ...rules, playOn: true } }, 3);
  const skipThird = (state) =>
    state.turns.seat === 2 ? { ...state, turns: { ...state.turns, seat: state.placed.includes(0) ? 1 : 0 } } : state;
  const ends = playMany(start, skipThird);
  expectWithinError(
    ends.map(({ moves }) => (moves[0] + moves[1]) / 2),
    expectedRolls,
  );
  expectWithinError(
    ends.map(({ taken }) => (taken.ladders[0] + taken.ladders[1]) / 2),
    arrivals[3] + arrivals[6],
  );
  expectWithinError(
    ends.map(({ placed }) => Number(placed[0] === 0)),
    wins[0],
  );
  expect(simulated !== null).toBe(rules.sendBack === true);
});

test.each([{}, { playOn: true }, { sixAgain: true, threeSixes: true }, { sendBack: true }])(
  "with %j, live odds are borne out by playing on from the position",
  (rules) => {
    const start = startOf(mode, { board: SMALL, rules }, 4);
    const turns = { ...start.turns, seat: 2, out: [1] };
    const state = { ...start, positions: [20, 23, 16, 21], sixes: rules.threeSixes ? 2 : 0, turns };
    const { chances, estimate } = engines.odds(mode.view(state));
    const ends = playMany(state);
    for (const seat of [0, 2, 3])
      expectWithinError(
        ends.map(({ placed }) => Number(placed[0] === seat)),
        chances[seat],
      );
    expect([chances[1], estimate]).toEqual([0, rules.sendBack === true]);
  },
);

test.each([{ sixAgain: true }, { sixAgain: true, threeSixes: true }])(
  "with %j, the odds before a roll are the mean of the odds after it",
  (rules) => {
    const state = {
      ...startOf(mode, { board: SMALL, rules }, 2),
      positions: [13, 11],
      sixes: rules.threeSixes ? 1 : 0,
    };
    const chanceIn = (position) => engines.odds(mode.view(position)).chances[0];
    const after = (face) =>
      stepOf(mode, state, { type: "timeout" }, { now: 0, random: () => ({ below: () => face }) }).state;
    expect(sum([0, 1, 2, 3, 4, 5].map((face) => chanceIn(after(face)))) / 6).toBeCloseTo(chanceIn(state), 7);
  },
);
