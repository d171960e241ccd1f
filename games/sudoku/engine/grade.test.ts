import { describe, expect, test } from "vitest";
import { hasReference, referenceLines } from "@/test/reference";
import { grade } from "./grade";
import { solve } from "./solve";

const gridOf = (text) => [...text].map(Number);

const PUZZLES = [
  [
    "hidden single in a box",
    1.2,
    "easy",
    "000002100008100076010967000460009317750603082839700054000598060290006700003200000",
  ],
  [
    "hidden single in a line",
    1.5,
    "medium",
    "000007002300290000056000900002680300809000501005012800007000180000076004600100000",
  ],
  [
    "direct hidden pair",
    2.0,
    "medium",
    "000000000920601000080270306038100400009080200002007910207015030000402057000000000",
  ],
  [
    "direct hidden triple",
    2.5,
    "hard",
    "080042006200000000567000900870300000040000010000006039002000398000000002400920050",
  ],
  ["pointing", 2.6, "hard", "000200080000030069009071420051003900000050000002600540017340800240090000090002000"],
  ["claiming", 2.8, "hard", "080007000007000020600020004294600000008000500000003486900080003010000800000700010"],
  ["naked pair", 3.0, "hard", "000000070100800640028040900004920001000701000900085700009060520017008006060000000"],
  ["X-wing", 3.2, "hard", "000000701000019040310006000070060400008904600002080050000600079090240000107000000"],
  ["hidden pair", 3.4, "hard", "090260001700903006008010000070002000600000007000400020000030700800609003300048010"],
  ["skyscraper", 4.0, "hard", "312007000008300000900001000080090400400608002005010090000400007000009800000700943"],
  ["two-string kite", 4.1, "hard", "040600001900400070600010290050000000460000039000000060087020006010009007200004080"],
  ["XY-wing", 4.2, "hard", "650009100000024009009005000003000800480070093005000200000900300900630000001500086"],
  ["turbot fish", 4.2, "hard", "040000906065024010003000004070005000009308700000200030900000100020180350508000090"],
  [
    "grouped turbot fish",
    4.3,
    "hard",
    "000000000580420090640003702000019200700050009005270000102900046090065028000000000",
  ],
  ["XYZ-wing", 4.4, "hard", "070020000423007100900800000004700000815000397000001400000002001009300842000010070"],
  [
    "unique rectangle",
    4.5,
    "hard",
    "013004500000500000258000030100030040302000701090070002060000189000007000004100670",
  ],
  ["unique loop", 4.7, "hard", "148000000023000057000002008000026000580309062000140000600200000410000280000000596"],
  ["chains", 5.4, "diabolical", "070309400001007280080000005000600500200000007004008000100000020029700600008203090"],
];

test.each(PUZZLES)("a puzzle whose hardest step is %s rates %d, which is %s", (hardest, rating, level, puzzle) => {
  const result = grade(gridOf(puzzle));
  expect(result).toMatchObject({ level, rating });
  expect(result.techniques.at(-1)).toBe(hardest);
  expect(new Set(result.techniques).size).toBe(result.techniques.length);
});

test.each(PUZZLES)("the rating for %s holds with the grid and its digits reversed", (_, rating, __, puzzle) => {
  const reversed = gridOf(puzzle)
    .map((digit) => digit && 10 - digit)
    .reverse();
  expect(grade(reversed).rating).toBe(rating);
});

test("a grid that is full, or one digit short, is easy", () => {
  const { solution } = solve(gridOf(PUZZLES[0][3]));
  expect(grade(solution)).toEqual({ level: "easy", rating: 0, techniques: [] });
  expect(grade(solution.with(7, 0))).toEqual({ level: "easy", rating: 1, techniques: ["full house"] });
});

describe.skipIf(!hasReference)("the puzzle bank", () => {
  const rows = (file) => referenceLines(`sudoku/${file}`).map((line) => line.split(" "));
  const share = (items, holds) => items.filter(holds).length / items.length;

  test("agrees on the level of 97% of the solved puzzles", () => {
    const agreeing = share(rows("bank-solved.txt"), ([puzzle, , level]) => grade(gridOf(puzzle)).level === level);
    expect(agreeing).toBeGreaterThanOrEqual(0.97);
  });

  test("agrees on the level of 95% of the rated puzzles, and on the rating as far as the techniques reach", () => {
    const graded = rows("bank-rated.txt").map(([puzzle, bank]) => ({ bank: Number(bank), ...grade(gridOf(puzzle)) }));
    const finished = graded.filter(({ techniques }) => !techniques.includes("chains"));
    const unfinished = graded.filter(({ techniques }) => techniques.includes("chains"));
    expect(share(graded, ({ bank, level }) => level === (bank < 5 ? "hard" : "diabolical"))).toBeGreaterThanOrEqual(
      0.95,
    );
    expect(share(finished, ({ bank, rating }) => rating === bank)).toBeGreaterThanOrEqual(0.99);
    expect(unfinished.filter(({ bank, rating }) => rating > bank)).toEqual([]);
  });
});
