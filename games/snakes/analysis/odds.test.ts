import { expect, test } from "vitest";
import { contrivedBoard, FIVE_RULES, TWO_HALVES } from "../../../test/contrived";
import { startOf } from "../../../test/play";
import { Budget } from "../../budget";
import { enginesOf } from "../../engines";
import { draws, pick } from "../../random";
import { checkBoard, MOST_ROLLS } from "../faults";
import { DEFAULT_RULES } from "../house";
import { snakes as mode } from "../mode";
import { courseOf } from "../move";
import { surprise } from "../surprise";
import { chainOf } from "./chain";
import { estimateSurvivals } from "./estimate";
import { survivalIn } from "./lengths";
import { chancesAt, EXACT_WORK } from "./odds";
import { raceChances } from "./survival";

const engines = enginesOf(mode.id);

const positionOf = (positions) => ({ positions, sixes: 0, order: [...positions.keys()], placed: [] });

function exactChances(board, rules, squares) {
  const chain = chainOf(courseOf(board, rules));
  return raceChances(squares.map((square) => survivalIn("turns", chain)(square * chain.streaks)));
}

test("on a board of two slow halves, the odds give up within the budget, and are a close estimate", () => {
  const positions = [0, 250];
  const view = mode.view({ ...startOf(mode, { board: TWO_HALVES, rules: FIVE_RULES }, 2), positions });
  expect(engines.odds(view)).toEqual({
    chances: exactChances(TWO_HALVES, FIVE_RULES, positions).map((chance) => expect.closeTo(chance, 2.3)),
    estimate: true,
    rolls: 0,
  });
  const budget = new Budget(Infinity);
  chancesAt(TWO_HALVES, FIVE_RULES, [view], budget);
  expect(budget.spent).toBeLessThan(1.01 * EXACT_WORK.token);
  const { head } = estimateSurvivals(chainOf(courseOf(TWO_HALVES, FIVE_RULES)), [0])(0);
  expect(head.length).toBeLessThan(1500);
});

test.each([DEFAULT_RULES, FIVE_RULES])("a full table on a long game of 400 squares is exact, with %j", (rules) => {
  const { board } = surprise({ pace: "long", size: 400, rules: DEFAULT_RULES, players: 2 }, draws("01", "", 0)).value;
  const starts = new Set([...board.snakes, ...board.ladders].map(([from]) => from));
  const positions = [0, 5, 6, 7, 8, 9, 10, 11, 12].filter((square) => !starts.has(square)).slice(0, 6);
  const view = mode.view({ ...startOf(mode, { board, rules }, 6), positions });
  expect(engines.odds(view)).toEqual({ chances: exactChances(board, rules, positions), estimate: false, rolls: 0 });
});

// Of the first 260 seeds, 133 has the worst estimate.
test.each([2, 7, 29, 91, 133, 167, 222])("on contrived board %i, an estimate is within 0.25 points", (seed) => {
  const random = draws("01", "board", seed);
  const { board, rules } = contrivedBoard(random);
  const { chain } = checkBoard(board, rules, MOST_ROLLS.play).value;
  const reached = [...Array(board.size).keys()].filter((square) => chain.distance[square * chain.streaks] >= 0);
  const positions = [0, pick(reached, random)];
  expect(chancesAt(board, rules, [positionOf(positions)], new Budget(0))).toEqual({
    chances: [exactChances(board, rules, positions).map((chance) => expect.closeTo(chance, 2.3))],
    estimate: true,
  });
});

test("many positions share one budget", () => {
  const { board, rules } = startOf(mode, {}, 2);
  const asked = [2, 3, 5, 6, 7, 8].map((square) => positionOf([0, square]));
  const one = new Budget(Infinity);
  chancesAt(board, rules, asked.slice(0, 1), one);
  expect(chancesAt(board, rules, asked.slice(0, 1), new Budget(one.spent)).estimate).toBe(false);
  expect(chancesAt(board, rules, asked, new Budget(one.spent)).estimate).toBe(true);
});
