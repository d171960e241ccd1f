import { z } from "zod";
import { accept, refuse, type GameTime, type Mode, type Result, type Seat, type Step } from "../../contract";
import { placeAction } from "../actions";
import { dealPuzzle, describePuzzle, graded, puzzleOptions, unrankedPuzzle, type Dealt } from "../deal";
import { figuresOf, tallied, type Tally } from "../figures";
import { aDigit } from "../names";
import { eraseAction, freshSheet, givenRefusal, isSolved, sheetHinter, sheetView } from "../writing";
import { showMistakesAction, withMistakes, write, type Sheet, type SheetView } from "../writing";

const SOLVED_TOGETHER = "sudoku-coop";

const options = z.strictObject({ ...puzzleOptions, showMistakes: z.boolean().default(false) }).transform(graded);

export type CoopOptions = z.infer<typeof options>;

/** The digit that the player saw in the cell, or 0. Nobody changes a partner's digit that they have not seen. */
const over = z.int().min(0).max(9).optional();

const action = z.discriminatedUnion("type", [
  placeAction.extend({ over }),
  eraseAction.extend({ over }),
  showMistakesAction,
]);

export type CoopAction = z.infer<typeof action>;

/** A digit of 0 is an erasure. */
export type CoopEvent =
  | { type: "wrote"; seat: Seat; cell: number; digit: number }
  | { type: "mistakes"; seat: Seat; show: boolean }
  | { type: "solved" };

interface CoopState extends Sheet {
  writtenBy: (Seat | null)[];
  players: { tally: Tally; leftAt: GameTime | null }[];
}

export interface CoopView extends SheetView {
  writtenBy: (Seat | null)[];
}

type CoopStep = Step<CoopState, CoopEvent>;

function act(state: CoopState, seat: Seat, move: CoopAction, now: GameTime): Result<CoopStep> {
  if (move.type === "show-mistakes") {
    return accept({ state: withMistakes(state, move.show), events: [{ type: "mistakes", seat, show: move.show }] });
  }
  const { cell } = move;
  const digit = move.type === "place" ? move.digit : 0;
  const present = state.cells[cell];
  const refusal = givenRefusal(state, cell);
  if (refusal) return refusal;
  if (present === digit) return accept({ state, events: [] });
  const seen = move.over ?? (digit === 0 ? present : 0);
  if (present !== 0 && present !== seen && state.writtenBy[cell] !== seat) {
    return refuse("cell-taken", `A partner put ${aDigit(present)} there first.`, [cell]);
  }

  const player = state.players[seat];
  const tally = digit === 0 ? player.tally : tallied(player.tally, digit === state.solution[cell]);
  const players = state.players.with(seat, { ...player, tally });
  const writtenBy = state.writtenBy.with(cell, digit === 0 ? null : seat);
  const written = write({ ...state, players, writtenBy }, { cell, digit }, now);
  const wrote: CoopEvent = { type: "wrote", seat, cell, digit };
  return accept({ state: written, events: written.endedAt === null ? [wrote] : [wrote, { type: "solved" }] });
}

function leave(state: CoopState, seat: Seat, now: GameTime): CoopStep {
  const players = state.players.with(seat, { ...state.players[seat], leftAt: now });
  return {
    state: { ...state, players, endedAt: players.every(({ leftAt }) => leftAt !== null) ? now : null },
    events: [],
  };
}

export const sudokuCoop: Mode<
  CoopOptions,
  Dealt & { showMistakes: boolean },
  CoopState,
  CoopAction,
  CoopEvent,
  CoopView
> = {
  id: "sudoku-coop",
  game: "sudoku",
  rulesVersion: 1,
  seats: { min: 2, max: 8 },
  boards: [{ id: SOLVED_TOGETHER, title: "Solved together", keep: "sum", order: "high", valueLabel: "Puzzles" }],
  options,
  action,
  describe: describePuzzle,
  unranked: unrankedPuzzle,
  sharedNotes: true,
  hint: sheetHinter,

  deal: (chosen, env) => ({ ...dealPuzzle(chosen, env), showMistakes: chosen.showMistakes }),
  setup: (deal, seats) => ({
    ...freshSheet(deal),
    writtenBy: deal.puzzle.map(() => null),
    players: Array.from({ length: seats }, () => ({ tally: { right: 0, wrong: 0 }, leftAt: null })),
  }),

  apply(state, input, { now }) {
    if (input.type === "act") return act(state, input.seat, input.action, now);
    return accept(input.type === "forfeit" ? leave(state, input.seat, now) : { state, events: [] });
  },

  view: (state, { paused }) => ({
    ...sheetView(state, paused),
    writtenBy: state.writtenBy.map((seat) => (paused ? null : seat)),
  }),
  viewEvent: (event) => event,
  activeSeats: ({ players, endedAt }) =>
    players.flatMap(({ leftAt }, seat) => ((leftAt ?? endedAt) === null ? [seat] : [])),
  standings: ({ players, writtenBy, endedAt }) =>
    players.map(({ leftAt }, seat) => ({
      score: writtenBy.filter((writer) => writer === seat).length,
      usedMs: leftAt ?? endedAt ?? 0,
      runningSince: (leftAt ?? endedAt) === null ? 0 : null,
      out: leftAt !== null,
    })),
  deadline: () => null,

  outcome(state) {
    if (state.endedAt === null) return null;
    const winners = state.players.map(({ leftAt }) => leftAt === null && isSolved(state));
    return {
      placings: winners.map((won, seat) => ({
        place: won ? 1 : 1 + winners.filter(Boolean).length,
        won,
        entries: won ? [{ board: SOLVED_TOGETHER, value: 1, tiebreak: 0 }] : [],
        figures: figuresOf(state.players[seat].tally),
      })),
    };
  },
};
