import { z } from "zod";
import type { Mode, Seat } from "../../contract";
import { describeTurn, firstTurn, placesOf, turnDeadline, turnLimit, turnMsOf, turnStandings } from "../../turns";
import { placeAction } from "../actions";
import { turnsBot } from "../bots/turns";
import { struckOutRefusal } from "../clashes";
import { dealPuzzle, describePuzzle, graded, puzzleOptions, unrankedPuzzle, type Dealt } from "../deal";
import { figuresOf } from "../figures";
import { BLANK, type Candidate, type Grid } from "../grid";
import type { Level } from "../levels";
import { applyTurns, byScore, type Filler, type TurnsAction, type TurnsEvent, type TurnsState } from "./rules";
import { TURN_SECONDS } from "./terms";

const HIGHEST_SCORE = "sudoku-turns-score";

const options = z
  .strictObject({
    ...puzzleOptions,
    /** Left out, it follows the level. */
    turnSeconds: turnLimit,
    strictTurns: z.boolean().default(false),
  })
  .transform(graded);

export type TurnsOptions = z.infer<typeof options>;

type Deal = Dealt & Pick<TurnsState, "turnMs" | "strictTurns">;

export interface TurnsView {
  level: Level;
  strictTurns: boolean;
  turnMs: number | null;
  /** All empty during a pause, so that a pause is no time to think. */
  cells: Grid;
  filledBy: Filler[];
  lastCell: number | null;
  tried: Candidate[];
  scores: number[];
  /** Who would be offered the last cell now. */
  leader: Seat;
}

function timeForTurn(chosen: TurnsOptions): number | null {
  return turnMsOf(chosen, TURN_SECONDS[chosen.level]);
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
  action: z.discriminatedUnion("type", [placeAction, z.strictObject({ type: z.literal("pass") })]),

  describe: (chosen) =>
    `${describePuzzle(chosen)} · ${describeTurn(timeForTurn(chosen))}${chosen.strictTurns ? " · strict turns" : ""}`,

  unranked: unrankedPuzzle,
  passAndPlay: true,
  defaultTurnSeconds: ({ level }) => TURN_SECONDS[level],
  bot: turnsBot,

  deal: (chosen, env) => ({
    turnMs: timeForTurn(chosen),
    strictTurns: chosen.strictTurns,
    ...dealPuzzle(chosen, env),
  }),

  setup: ({ puzzle, ...terms }, seats) => ({
    ...terms,
    cells: puzzle,
    filledBy: puzzle.map((digit) => (digit === 0 ? null : "given")),
    lastCell: null,
    tried: [],
    mistakes: Array<number>(seats).fill(0),
    scores: Array<number>(seats).fill(0),
    timeouts: Array<number>(seats).fill(0),
    missed: [],
    turns: firstTurn(seats),
    winner: null,
  }),

  apply: applyTurns,
  refuseNew: ({ tried }, _seat, action) => (action.type === "place" ? struckOutRefusal(tried, action) : null),

  view: (state, { paused }) => ({
    level: state.level,
    strictTurns: state.strictTurns,
    turnMs: state.turnMs,
    cells: paused ? BLANK : state.cells,
    filledBy: paused ? state.filledBy.map(() => null) : state.filledBy,
    lastCell: paused ? null : state.lastCell,
    tried: paused ? [] : state.tried,
    scores: state.scores,
    leader: byScore(state)[0],
  }),

  viewEvent: (event) => event,
  activeSeats: ({ winner, turns }) => (winner === null ? [turns.seat] : []),
  standings: ({ turns, scores, winner }) => turnStandings(turns, scores, winner !== null),
  deadline: ({ winner, turns, turnMs }) => (winner === null ? turnDeadline(turns, turnMs) : null),

  outcome({ winner, turns, scores, filledBy, mistakes }) {
    if (winner === null) return null;
    return {
      placings: placesOf(turns, scores, winner).map((place, seat) => ({
        place,
        won: seat === winner,
        entries: turns.out.includes(seat) ? [] : [{ board: HIGHEST_SCORE, value: scores[seat], tiebreak: 0 }],
        figures: figuresOf({ right: filledBy.filter((by) => by === seat).length, wrong: mistakes[seat] }),
      })),
    };
  },
};
