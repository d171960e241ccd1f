import { z } from "zod";
import type { Mode, Seat } from "../../contract";
import { describeTurn, firstTurn, placesOf, turnSeconds, turnStandings } from "../../turns";
import { generate } from "../engine/generate";
import { LEVEL_NAMES, LEVELS, type Level } from "../levels";
import { applyTurns, byScore, type Filler, type TurnsAction, type TurnsEvent, type TurnsState } from "./rules";
import { TURN_SECONDS } from "./terms";

const HIGHEST_SCORE = "sudoku-turns-score";

const options = z.strictObject({
  level: z.enum(LEVELS).default("easy"),
  /** Left out, it follows the level. */
  turnSeconds: turnSeconds.optional(),
  strictTurns: z.boolean().default(false),
});

export type TurnsOptions = z.infer<typeof options>;

type Deal = Pick<TurnsState, "level" | "turnMs" | "strictTurns" | "solution"> & { puzzle: number[] };

export interface TurnsView {
  level: Level;
  strictTurns: boolean;
  /** All empty during a pause, so that a pause is no time to think. */
  cells: number[];
  filledBy: Filler[];
  lastCell: number | null;
  scores: number[];
  /** Who would be offered the last cell now. */
  leader: Seat;
}

function turnSecondsOf({ level, turnSeconds }: TurnsOptions): number {
  return turnSeconds ?? TURN_SECONDS[level];
}

export const sudokuTurns: Mode<TurnsOptions, Deal, TurnsState, TurnsAction, TurnsEvent, TurnsView> = {
  id: "sudoku-turns",
  game: "sudoku",
  rulesVersion: 1,
  seats: { min: 2, max: 4 },
  boards: [
    { id: "sudoku-turns", title: "Rating in turns", keep: "rating", order: "high", valueLabel: "Rating" },
    { id: HIGHEST_SCORE, title: "Highest score in turns", keep: "best", order: "high", valueLabel: "Score" },
  ],
  options,
  action: z.discriminatedUnion("type", [
    z.strictObject({ type: z.literal("place"), cell: z.int().min(0).max(80), digit: z.int().min(1).max(9) }),
    z.strictObject({ type: z.literal("pass") }),
  ]),

  describe: (chosen) =>
    `${LEVEL_NAMES[chosen.level]} · ${describeTurn(turnSecondsOf(chosen))}${chosen.strictTurns ? " · strict turns" : ""}`,

  deal: (chosen, env) => ({
    level: chosen.level,
    turnMs: turnSecondsOf(chosen) * 1000,
    strictTurns: chosen.strictTurns,
    ...generate(chosen.level, env.random("puzzle", 0)),
  }),

  setup: ({ puzzle, ...terms }, seats) => ({
    ...terms,
    cells: puzzle,
    filledBy: puzzle.map((digit) => (digit === 0 ? null : "given")),
    lastCell: null,
    scores: Array<number>(seats).fill(0),
    timeouts: Array<number>(seats).fill(0),
    missed: [],
    turns: firstTurn(seats),
    winner: null,
  }),

  apply: applyTurns,

  view: (state, { paused }) => ({
    level: state.level,
    strictTurns: state.strictTurns,
    cells: paused ? state.cells.map(() => 0) : state.cells,
    filledBy: paused ? state.filledBy.map(() => null) : state.filledBy,
    lastCell: paused ? null : state.lastCell,
    scores: state.scores,
    leader: byScore(state)[0],
  }),

  viewEvent: (event) => event,
  activeSeats: ({ winner, turns }) => (winner === null ? [turns.seat] : []),
  standings: ({ turns, scores, winner }) => turnStandings(turns, scores, winner !== null),
  deadline: ({ winner, turns, turnMs }) => (winner === null ? turns.since + turnMs : null),

  outcome({ winner, turns, scores, filledBy }) {
    if (winner === null) return null;
    return {
      placings: placesOf(turns, scores, winner).map((place, seat) => ({
        place,
        won: seat === winner,
        entries: turns.out.includes(seat) ? [] : [{ board: HIGHEST_SCORE, value: scores[seat], tiebreak: 0 }],
        figures: { digits: filledBy.filter((by) => by === seat).length },
      })),
    };
  },
};
