/** The solver, which also proves uniqueness, beside @algorithm.ts/sudoku, which does not, and qqwing, which does. */
import { SudokuSolver } from "@algorithm.ts/sudoku";
import { spawnSync } from "node:child_process";
import { solve } from "../games/sudoku/engine/solve";
import { cpuMs, percentile } from "./figures";
import { cellsOf, referenceLines } from "./sudoku-data";

const ROUNDS = 7;
const LEAST_ROUND_MS = 300;

const AWKWARD = {
  "two solutions": "349618572782359...651742389273895...195476238864231957527164893918523764436987125",
  "very many solutions": "001000000200000000003000000400000005005000600600000040007103000800000000009020000",
  "no solution": ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
  empty: ".".repeat(81),
};

const peer = new SudokuSolver({ childMatrixWidth: 3 });

function microsecondsEach(puzzles: number[][], work: (puzzle: number[]) => unknown): number {
  const start = cpuMs();
  let passes = 0;
  for (; cpuMs() - start < LEAST_ROUND_MS; passes++) puzzles.forEach(work);
  return (1000 * (cpuMs() - start)) / passes / puzzles.length;
}

/** By the clock, less the time that it takes to start. Null where it is not installed. */
function qqwingMicroseconds(puzzles: number[][]): number | null {
  const run = (input: string): number | null => {
    const start = performance.now();
    const { error } = spawnSync("qqwing", ["--solve", "--count-solutions", "--one-line"], { input });
    return error ? null : performance.now() - start;
  };
  const [idle, busy] = [run(""), run(puzzles.map((puzzle) => `${puzzle.join("")}\n`).join(""))];
  return idle === null || busy === null ? null : (1000 * (busy - idle)) / puzzles.length;
}

// First, while the solver is still cold.
console.table(
  Object.entries(AWKWARD).map(([puzzle, line]) => {
    const start = performance.now();
    const { solutions } = solve(cellsOf(line));
    return { puzzle, solutions, ms: (performance.now() - start).toFixed(1) };
  }),
);

console.table(
  ["top95", "17-clue", "hardest"].map((file) => {
    const puzzles = referenceLines(`${file}.txt`).map(cellsOf);
    const fromZero = puzzles.map((puzzle) => puzzle.map((digit) => digit - 1));
    const answer = Array<number>(81).fill(0);
    for (const [index, puzzle] of puzzles.entries()) {
      peer.solve(fromZero[index], answer);
      if (solve(puzzle).solution?.join() !== answer.map((digit) => digit + 1).join()) {
        throw new Error(`The solvers disagree on line ${index + 1} of ${file}.`);
      }
    }
    const rounds = Array.from({ length: ROUNDS }, () => [
      microsecondsEach(puzzles, solve),
      microsecondsEach(fromZero, (puzzle) => peer.solve(puzzle, answer)),
    ]);
    const [ours, theirs] = [0, 1].map((side) =>
      percentile(
        rounds.map((round) => round[side]),
        0.5,
      ),
    );
    const qqwing = qqwingMicroseconds(puzzles);
    return {
      file,
      "Parlor µs": ours.toFixed(1),
      "@algorithm.ts µs": theirs.toFixed(0),
      times: (theirs / ours).toFixed(1),
      "qqwing µs": qqwing?.toFixed(0) ?? "not installed",
      "times qqwing": qqwing && (qqwing / ours).toFixed(0),
    };
  }),
);
