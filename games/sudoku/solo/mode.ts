import { z } from "zod";
import { accept, type GameTime, type Mode, type RankingBoard, type Result, type Step } from "../../contract";
import { placeAction } from "../actions";
import { dealPuzzle, describePuzzle, graded, puzzleOptions, unrankedPuzzle, type Dealt } from "../deal";
import { figuresOf, suspicion, tallied, type Tally } from "../figures";
import { LEVEL_NAMES, LEVELS } from "../levels";
import { eraseAction, filledCount, freshSheet, givenRefusal, isSolved, sheetHinter, sheetView } from "../writing";
import { showMistakesAction, withMistakes, write, type Sheet, type SheetView } from "../writing";
import { SHOWN_MISTAKE_MS, timesBoard } from "./terms";

const options = z.strictObject({ ...puzzleOptions, showMistakes: z.boolean().default(false) }).transform(graded);

const action = z.discriminatedUnion("type", [placeAction, eraseAction, showMistakesAction]);

export type SoloAction = z.infer<typeof action>;

/** A digit of 0 is an erasure. */
export type SoloEvent = { type: "wrote"; cell: number; digit: number } | { type: "solved" };

interface SoloState extends Sheet {
  tally: Tally;
}

const TIMES = { order: "low", valueLabel: "Time", unit: "time" } satisfies Partial<RankingBoard>;

function act(state: SoloState, move: SoloAction, now: GameTime): Result<Step<SoloState, SoloEvent>> {
  if (move.type === "show-mistakes") return accept({ state: withMistakes(state, move.show), events: [] });
  const { cell } = move;
  const digit = move.type === "place" ? move.digit : 0;
  const refusal = givenRefusal(state, cell);
  if (refusal) return refusal;
  if (state.cells[cell] === digit) return accept({ state, events: [] });
  const tally = digit === 0 ? state.tally : tallied(state.tally, digit === state.solution[cell]);
  const written = write({ ...state, tally }, { cell, digit }, now);
  const wrote: SoloEvent = { type: "wrote", cell, digit };
  return accept({ state: written, events: written.endedAt === null ? [wrote] : [wrote, { type: "solved" }] });
}

export const sudokuSolo: Mode<
  z.infer<typeof options>,
  Dealt & { showMistakes: boolean },
  SoloState,
  SoloAction,
  SoloEvent,
  SheetView
> = {
  id: "sudoku-solo",
  game: "sudoku",
  rulesVersion: 1,
  seats: { min: 1, max: 1 },
  boards: LEVELS.map((level) => ({
    ...TIMES,
    id: timesBoard(level),
    title: `Best times: ${LEVEL_NAMES[level]}`,
    keep: "best",
  })),
  options,
  action,
  describe: describePuzzle,
  unranked: unrankedPuzzle,
  timedThroughPauses: true,
  daily: {
    levels: LEVELS.map((level) => ({ id: level, title: LEVEL_NAMES[level], options: { level } })),
    board: TIMES,
  },
  hint: sheetHinter,

  deal: (chosen, env) => ({ ...dealPuzzle(chosen, env), showMistakes: chosen.showMistakes }),
  setup: (deal) => ({ ...freshSheet(deal), tally: { right: 0, wrong: 0 } }),
  apply: (state, input, { now }) =>
    input.type === "act" ? act(state, input.action, now) : accept({ state: { ...state, endedAt: now }, events: [] }),

  view: (state, { paused }) => sheetView(state, paused),
  viewEvent: (event, { paused }) => (paused ? null : event),
  activeSeats: ({ endedAt }) => (endedAt === null ? [0] : []),
  standings: (state) => [
    {
      score: filledCount(state),
      usedMs: state.endedAt ?? 0,
      runningSince: state.endedAt === null ? 0 : null,
      out: false,
    },
  ],
  deadline: () => null,

  outcome(state) {
    const { level, endedAt, exposed, tally } = state;
    if (endedAt === null) return null;
    if (!isSolved(state)) return { placings: [{ place: 1, won: false, entries: [], figures: figuresOf(tally) }] };
    const pace = { digits: filledCount(state), ms: endedAt };
    const entry = { board: timesBoard(level), value: endedAt + SHOWN_MISTAKE_MS * exposed.length, tiebreak: 0 };
    return {
      placings: [{ place: 1, won: true, entries: [entry], figures: figuresOf(tally, pace), ...suspicion(pace) }],
    };
  },
};
