/** The grader against the Sudoku Exchange bank, which Sukaku Explainer graded. A row is the bank's level. */
import { grade, levelAt } from "../games/sudoku/engine/grade";
import { LEVELS, type Level } from "../games/sudoku/levels";
import { cellsOf, referenceLines } from "./sudoku-data";

function percent(part: number, whole: number): string {
  return `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
}

function printConfusion(file: string, pairs: { bank: string; level: Level }[]): void {
  const count = (bank: Level, level: Level): number =>
    pairs.filter((pair) => pair.bank === bank && pair.level === level).length;
  const row = (bank: Level): object => Object.fromEntries(LEVELS.map((level) => [level, count(bank, level)]));
  console.log(
    `${file}: the level agrees on ${percent(pairs.filter(({ bank, level }) => bank === level).length, pairs.length)}`,
  );
  console.table(Object.fromEntries(LEVELS.map((bank) => [bank, row(bank)])));
}

printConfusion(
  "bank-solved.txt",
  referenceLines("bank-solved.txt").map((line) => ({ bank: line.split(" ")[2], ...grade(cellsOf(line)) })),
);

const rated = referenceLines("bank-rated.txt").map((line) => ({
  theirs: Number(line.split(" ")[1]),
  ...grade(cellsOf(line)),
}));
printConfusion(
  "bank-rated.txt",
  rated.map(({ theirs, level }) => ({ bank: levelAt(theirs), level })),
);

console.table(
  [
    [2.5, 5.4],
    [5.5, 7.0],
    [7.1, 9.3],
  ].map(([from, to]) => {
    const gaps = rated
      .filter(({ theirs }) => theirs >= from && theirs <= to)
      .map(({ theirs, rating }) => Math.round(10 * Math.abs(theirs - rating)));
    const within = (tenths: number): string => percent(gaps.filter((gap) => gap <= tenths).length, gaps.length);
    return { "bank's rating": `${from} to ${to}`, exact: within(0), "within 0.3": within(3) };
  }),
);
