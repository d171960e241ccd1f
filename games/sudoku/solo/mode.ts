import { z } from "zod";
import { accept, type GameTime, type Mode, type Leaderboard, type Result, type Step } from "../../contract";
import { standingOf } from "../../simultaneous";
import { placeAction } from "../actions";
import { describePuzzle, unrankedPuzzle } from "../deal";
import { figuresOf, suspicion, type Tally } from "../figures";
import { hinter } from "../hints/hinter";
import { LEVEL_NAMES, LEVELS } from "../levels";
import { dealSheet, eraseAction, filledCount, freshSheet, givenRefusal, isSolved, sheetOptions } from "../writing";
import { sheetView, showMistakesAction, tallied, withMistakes, write, writingOf } from "../writing";
import type { Sheet, SheetDeal, SheetOptions, SheetView, Wrote } from "../writing";
import { SHOWN_MISTAKE_MS, timesBoard } from "./terms";

const action = z.discriminatedUnion("type", [placeAction, eraseAction, showMistakesAction]);

export type SoloAction = z.infer<typeof action>;

export type SoloEvent = Wrote | { type: "solved" };

interface SoloState extends Sheet {
  tally: Tally;
}

const TIMES = { order: "low", valueLabel: "Time", unit: "time" } satisfies Partial<Leaderboard>;

function act(state: SoloState, move: SoloAction, now: GameTime): Result<Step<SoloState, SoloEvent>> {
  if (move.type === "show-mistakes") return accept({ state: withMistakes(state, move.show), events: [] });
  const wrote = writingOf(move);
  const refusal = givenRefusal(state, wrote.cell);
  if (refusal) return refusal;
  if (state.cells[wrote.cell] === wrote.digit) return accept({ state, events: [] });
  return accept(write({ ...state, tally: tallied(state.tally, state, wrote) }, wrote, now));
}

export const sudokuSolo: Mode<SheetOptions, SheetDeal, SoloState, SoloAction, SoloEvent, SheetView> = {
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
  options: sheetOptions,
  action,
  describe: describePuzzle,
  unranked: unrankedPuzzle,
  timedThroughPauses: true,
  daily: {
    levels: LEVELS.map((level) => ({ id: level, title: LEVEL_NAMES[level], options: { level } })),
    board: TIMES,
    // With more digits filled in, or fewer, it is still the same puzzle.
    isCopy: ({ puzzle }, { solution }) =>
      puzzle !== undefined && solution.every((digit, cell) => ["0", `${digit}`].includes(puzzle[cell])),
  },
  hint: hinter,

  deal: dealSheet,
  setup: (deal) => ({ ...freshSheet(deal), tally: { right: 0, wrong: 0 } }),
  apply: (state, input, { now }) =>
    input.type === "act" ? act(state, input.action, now) : accept({ state: { ...state, endedAt: now }, events: [] }),

  view: (state, { paused }) => sheetView(state, paused),
  viewEvent: (event, { paused }) => (paused ? null : event),
  activeSeats: ({ endedAt }) => (endedAt === null ? [0] : []),
  standings: (state) => [standingOf(filledCount(state), state.endedAt)],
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
