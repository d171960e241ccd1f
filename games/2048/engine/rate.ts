import { DIRECTIONS, type Cells, type Direction } from "../board";
import { SPAWNS, type Spawn } from "../levels";
import { rankOf, scaleOf } from "./evaluate";
import { searchPacked } from "./packed";
import { searchPlain } from "./plain";

export interface Rating {
  direction: Direction;
  /** What the engine expects after this slide: 0 for a lost game, and 100 for the same tiles in perfect order. */
  quality: number;
}

/** The boards that a search aims to meet. It is bounded by work and not by a clock, so that it always answers alike. */
const FULL_EFFORT = 80_000;
/** A search that passes its aim by this factor is dropped for the last finished one. */
const OVERRUN = 3;
/** How many packed boards take the time of a plain one. */
const PLAIN_COST = 8;
const DEEPEST = 12;
const RAREST = 2000;

function fitsPacked(cells: Cells): boolean {
  return cells.length <= 16 && cells.reduce((sum, value) => sum + value) + 4 * DEEPEST < 65536;
}

/** Every slide that shifts something, the best first. It looks one new tile further for as long as effort is left. */
export function rateSlides(cells: Cells, spawn: Spawn, effort = FULL_EFFORT): Rating[] {
  const ranks = cells.map(rankOf);
  const { tidy, lost } = scaleOf(ranks);
  const [search, aim] = fitsPacked(cells) ? [searchPacked, effort] : [searchPlain, effort / PLAIN_COST];
  const mostWork = Math.ceil(aim * OVERRUN);
  const look = (depth: number) =>
    search(ranks, { depth, rarest: RAREST, mostWork, foursInTen: SPAWNS[spawn].foursInTen, lost });

  let found = look(0);
  let [spent, growth] = [found.work, 1];
  for (let depth = 1; depth <= DEEPEST && spent + found.work * growth <= aim; depth++) {
    const deeper = look(depth);
    if (deeper.work > mostWork || deeper.work === found.work) break;
    growth = deeper.work / found.work;
    spent += deeper.work;
    found = deeper;
  }
  const qualityOf = (evaluation: number): number =>
    Math.min(100, Math.max(0, (100 * (evaluation - lost)) / (tidy - lost)));
  return found.evaluations
    .flatMap((evaluation, index) => (evaluation === null ? [] : [{ direction: DIRECTIONS[index], evaluation }]))
    .sort((a, b) => b.evaluation - a.evaluation)
    .map(({ direction, evaluation }) => ({ direction, quality: qualityOf(evaluation) }));
}
