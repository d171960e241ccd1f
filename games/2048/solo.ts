import { z } from "zod";
import { accept, type Env, type GameTime, type Mode, type RankingBoard, type Step } from "../contract";
import { pick } from "../random";
import { DIRECTIONS, isStuck, slide, type Cells, type Direction } from "./board";
import { LEVEL_IDS, levelBoard, LEVELS, levelTitle, type Level } from "./levels";

const NEW_TILE = 2;
const STARTING_TILES = 2;
const ALL_LEVELS = "2048";

const options = z.strictObject({ level: z.enum(LEVEL_IDS).default("medium") });

export interface SoloView {
  level: Level;
  size: number;
  cells: number[];
  score: number;
  moves: number;
}

interface SoloState {
  level: Level;
  cells: number[];
  score: number;
  moves: number;
  endedAt: GameTime | null;
}

export interface SoloAction {
  type: "slide";
  direction: Direction;
}

export interface SoloEvent {
  type: "slid";
  direction: Direction;
  gained: number;
  /** The tile that appeared. */
  cell: number;
  value: number;
}

/** Where a match's `index`th tile appears. */
function spawnCell(cells: Cells, index: number, env: Env): number {
  const empty = cells.flatMap((value, cell) => (value === 0 ? [cell] : []));
  return pick(empty, env.random("tile", index));
}

function play(state: SoloState, direction: Direction, env: Env): Step<SoloState, SoloEvent> {
  const { cells: slid, gained, moved } = slide(state.cells, direction);
  if (!moved) return { state, events: [] };
  const cell = spawnCell(slid, STARTING_TILES + state.moves, env);
  const cells = slid.with(cell, NEW_TILE);
  return {
    state: {
      ...state,
      cells,
      score: state.score + gained,
      moves: state.moves + 1,
      endedAt: isStuck(cells) ? env.now : null,
    },
    events: [{ type: "slid", direction, gained, cell, value: NEW_TILE }],
  };
}

function scoreBoard(id: string, title: string): RankingBoard {
  return { id, title, keep: "every", order: "high", valueLabel: "Score", tiebreakLabel: "Moves" };
}

export const solo2048: Mode<
  z.infer<typeof options>,
  Pick<SoloState, "level" | "cells">,
  SoloState,
  SoloAction,
  SoloEvent,
  SoloView
> = {
  id: "2048-solo",
  game: "2048",
  rulesVersion: 1,
  seats: { min: 1, max: 1 },
  boards: [
    scoreBoard(ALL_LEVELS, "All levels"),
    ...LEVEL_IDS.map((level) => scoreBoard(levelBoard(level), levelTitle(level))),
  ],
  options,
  action: z.strictObject({ type: z.literal("slide"), direction: z.enum(DIRECTIONS) }),

  describe: ({ level }) => levelTitle(level),

  deal({ level }, env) {
    const cells = Array<number>(LEVELS[level].size ** 2).fill(0);
    for (let index = 0; index < STARTING_TILES; index++) cells[spawnCell(cells, index, env)] = NEW_TILE;
    return { level, cells };
  },

  setup: (deal) => ({ ...deal, score: 0, moves: 0, endedAt: null }),

  apply: (state, input, env) =>
    accept(
      input.type === "act"
        ? play(state, input.action.direction, env)
        : { state: { ...state, endedAt: env.now }, events: [] },
    ),

  view: ({ level, cells, score, moves }) => ({ level, size: LEVELS[level].size, cells, score, moves }),
  viewEvent: (event) => event,
  activeSeats: ({ endedAt }) => (endedAt === null ? [0] : []),
  standings: ({ score, endedAt }) => [
    { score, usedMs: endedAt ?? 0, runningSince: endedAt === null ? 0 : null, out: false },
  ],
  deadline: () => null,

  outcome({ level, cells, score, moves, endedAt }) {
    if (endedAt === null) return null;
    const highestTile = Math.max(...cells);
    const entries = [ALL_LEVELS, levelBoard(level)].map((board) => ({ board, value: score, tiebreak: moves }));
    return {
      placings: [{ place: 1, won: highestTile >= LEVELS[level].goal, entries, figures: { moves, highestTile } }],
    };
  },
};
