import { Matrix, solve } from "ml-matrix";
import { draws } from "../games/random";
import { analyze } from "../games/snakes/analysis/analyze";
import { chainOf } from "../games/snakes/analysis/chain";
import { boardOf, type Board, type Jump } from "../games/snakes/board";
import { checkBoard, MOST_ROLLS } from "../games/snakes/faults";
import { DEFAULT_RULES, type Rules } from "../games/snakes/house";
import { courseOf } from "../games/snakes/move";
import { PRESETS } from "../games/snakes/presets";
import { surprise } from "../games/snakes/surprise";
import { english } from "../messages/english";
import { FIVE_RULES } from "../test/contrived";
import { percentile } from "./figures";

/** Times all that the editor shows for a board, beside ml-matrix solving the same chain for its expected length alone. */

const RUNS = { ours: 15, peer: 3 };

const SEND_BACK: Rules = { ...DEFAULT_RULES, sendBack: true };

function generated(size: number): Board {
  const made = surprise({ pace: "long", size, rules: DEFAULT_RULES, players: 2 }, draws("01", "bench", size));
  if (!made.ok) throw new Error(english.phrase(made.refusal.phrase));
  return made.value.board;
}

/** Walls of five snake heads, each of which sends a token back to `tail`. */
function walls(firsts: number[], tail = 1): Jump[] {
  return firsts.flatMap((first) => [0, 1, 2, 3, 4].map((along): Jump => [first + along, tail]));
}

const walled = (size: number, firsts: number[]): Board => boardOf(size, walls(firsts));

function ours(board: Board, rules: Rules): number | string {
  const checked = checkBoard(board, rules, MOST_ROLLS.analysis);
  return checked.ok ? analyze(checked.value, 6).expectedRolls : english.phrase(checked.refusal.phrase);
}

function peer(board: Board, rules: Rules): number {
  const { throws, end } = chainOf(courseOf(board, rules));
  const system = Matrix.eye(end);
  throws.forEach((results, from) => {
    for (const { to } of results) if (to < end) system.set(from, to, system.get(from, to) - 1 / results.length);
  });
  return solve(system, Matrix.ones(end, 1)).get(0, 0);
}

function timed<T>(runs: number, work: () => T): { result: T; first: number; median: number } {
  const samples = Array.from({ length: runs }, () => {
    const start = performance.now();
    return { result: work(), ms: performance.now() - start };
  });
  const median = percentile(
    samples.map(({ ms }) => ms),
    0.5,
  );
  return { result: samples[0].result, first: samples[0].ms, median };
}

const large = generated(400);

/** Each half keeps its tokens to itself for as long as the other, so that their spread never settles. */
const halves = boardOf(400, [...walls([90, 190]), ...walls([290, 390], 201)]);

const CASES: [string, Board, Rules, targetMs: number][] = [
  ["Classic", PRESETS.classic.board, DEFAULT_RULES, 20],
  ["Classic, five house rules", PRESETS.classic.board, FIVE_RULES, 20],
  ["100, two walls", walled(100, [40, 80]), DEFAULT_RULES, 20],
  ["100, three walls", walled(100, [25, 50, 75]), DEFAULT_RULES, 20],
  ["100, four walls", walled(100, [20, 40, 60, 80]), DEFAULT_RULES, 20],
  ["400, a long game", large, DEFAULT_RULES, 200],
  ["400, five house rules", large, FIVE_RULES, 200],
  ["400, two walls", walled(400, [150, 300]), DEFAULT_RULES, 200],
  ["400, two walled halves", halves, DEFAULT_RULES, 200],
  ["400, nine walls", walled(400, [40, 80, 120, 160, 200, 240, 280, 320, 360]), DEFAULT_RULES, 200],
  ["Classic, sending back", PRESETS.classic.board, SEND_BACK, 20],
  ["400, sending back", large, SEND_BACK, 200],
];

const rounded = (value: number): number => Number(value.toFixed(1));

console.table(
  Object.fromEntries(
    CASES.map(([name, board, rules, target]) => {
      const { result, first, median } = timed(RUNS.ours, () => ours(board, rules));
      const row = {
        rolls: typeof result === "string" ? "refused" : rounded(result),
        target,
        ms: rounded(median),
        first: rounded(first),
      };
      if (typeof result === "string") console.log(`${name}: ${result}`);
      if (typeof result === "string" || rules.sendBack) return [name, row];
      const theirs = timed(RUNS.peer, () => peer(board, rules));
      if (Math.abs(theirs.result / result - 1) > 1e-9) throw new Error(`${name}: ml-matrix finds ${theirs.result}.`);
      return [
        name,
        { ...row, "ml-matrix": rounded(theirs.median), ratio: Number((median / theirs.median).toFixed(2)) },
      ];
    }),
  ),
);
