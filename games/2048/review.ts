import { chunksOf } from "../chunks";
import { sampleOf } from "../sample";
import type { Direction } from "./board";
import { rateSlides } from "./engine/rate";
import type { Position } from "./game";
import type { Spawn } from "./levels";

const MOST_POSITIONS = 2000;
const POSITIONS_A_PIECE = 12;
const MOST_MISTAKES = 5;
/** In points of quality. Less is within the engine's own doubt. */
const LEAST_COST = 1;
/** In moves. One crisis should not fill the whole list. */
const LEAST_APART = 4;

/** A position, and what the player did in it. */
export interface Played extends Position {
  /** From 1. */
  move: number;
  played: Direction;
}

interface Piece {
  spawn: Spawn;
  positions: Played[];
}

export interface Examined extends Played {
  best: Direction;
  /** From 0 to 100, after the slide that was played. */
  quality: number;
  /** The quality that the engine's choice would have had above that. */
  cost: number;
}

export interface Review {
  positions: Examined[];
  /** The costliest first. */
  mistakes: Examined[];
}

export function planReview(spawn: Spawn, line: Played[]): Piece[] {
  return chunksOf(sampleOf(line, MOST_POSITIONS), POSITIONS_A_PIECE).map((positions) => ({ spawn, positions }));
}

const tenths = (value: number): number => Math.round(10 * value) / 10;

export function examine({ spawn, positions }: Piece): Examined[] {
  return positions.map((position) => {
    const ratings = rateSlides(position.cells, spawn);
    const [best] = ratings;
    const { quality } = ratings.find(({ direction }) => direction === position.played) ?? best;
    const cost = tenths(best.quality - quality);
    return {
      ...position,
      best: quality === best.quality ? position.played : best.direction,
      quality: tenths(quality),
      cost,
    };
  });
}

export function conclude(findings: Examined[][]): Review {
  const positions = findings.flat();
  const mistakes: Examined[] = [];
  for (const position of positions.filter(({ cost }) => cost >= LEAST_COST).sort((a, b) => b.cost - a.cost)) {
    if (mistakes.length === MOST_MISTAKES) break;
    if (mistakes.every(({ move }) => Math.abs(move - position.move) >= LEAST_APART)) mistakes.push(position);
  }
  return { positions, mistakes };
}
