import { z } from "zod";
import type { GameTime, Mode } from "../../contract";
import { hasWon } from "../../places";
import { standingOf } from "../../simultaneous";
import { placeAction, type PlaceAction } from "../actions";
import { raceBot } from "../bots/race";
import { struckOutRefusal } from "../clashes";
import { dealPuzzle, describePuzzle, graded, puzzleOptions, unrankedPuzzle, type Dealt } from "../deal";
import { figuresOf, suspicion } from "../figures";
import { BLANK, emptyCells, type Candidate, type Grid } from "../grid";
import type { Level } from "../levels";
import { applyRace, cellsOf, racePlaces, stillRacing, type RaceEvent, type RaceState } from "./rules";
import { RACE_MINUTES } from "./terms";

const options = z
  .strictObject({
    ...puzzleOptions,
    /** The time limit. Left out, it follows the level. */
    minutes: z.int().min(1).max(180).optional(),
  })
  .transform(graded);

export type RaceOptions = z.infer<typeof options>;

export interface RaceView {
  level: Level;
  /** Like `cells`, all empty until everyone has come, and during a pause. */
  givens: Grid;
  /** The viewer's own board. A spectator has only the givens, since they could be a racer's second window. */
  cells: Grid;
  tried: Candidate[];
  /** The number of cells to fill. */
  goal: number;
  racers: { filled: number; mistakes: number; lockedUntil: GameTime; finished: number | null }[];
}

function minutesOf({ level, minutes }: RaceOptions): number {
  return minutes ?? RACE_MINUTES[level];
}

export const sudokuRace: Mode<
  RaceOptions,
  Dealt & { deadline: GameTime },
  RaceState,
  PlaceAction,
  RaceEvent,
  RaceView
> = {
  id: "sudoku-race",
  game: "sudoku",
  rulesVersion: 1,
  seats: { min: 2, max: 8 },
  boards: [{ id: "sudoku-race", title: "Rating in races", keep: "rating", order: "high", valueLabel: "Rating" }],
  options,
  action: placeAction,
  describe: (chosen) => `${describePuzzle(chosen)} · ${minutesOf(chosen)} min`,
  unranked: unrankedPuzzle,
  bot: raceBot,

  deal: (chosen, env) => ({ ...dealPuzzle(chosen, env), deadline: minutesOf(chosen) * 60_000 }),
  setup: (deal, seats) => ({
    ...deal,
    racers: Array.from({ length: seats }, () => ({ filled: [], tried: [], lockedUntil: 0, stoppedAt: null })),
    finished: [],
    forfeited: [],
    endedAt: null,
  }),
  apply: applyRace,
  refuseNew: ({ racers }, seat, move) => struckOutRefusal(racers[seat].tried, move),

  view(state, { seats, paused }) {
    const own = paused || seats.length === 0 ? null : state.racers[seats[0]];
    const givens = paused ? BLANK : state.puzzle;
    return {
      level: state.level,
      givens,
      cells: own ? cellsOf(state, own) : givens,
      tried: own?.tried ?? [],
      goal: emptyCells(state.puzzle).length,
      racers: state.racers.map(({ filled, tried, lockedUntil }, seat) => ({
        filled: filled.length,
        mistakes: tried.length,
        lockedUntil,
        finished: state.finished.includes(seat) ? 1 + state.finished.indexOf(seat) : null,
      })),
    };
  },

  viewEvent: (event, { seats, paused }) =>
    "move" in event && (paused || !seats.includes(event.seat)) ? { ...event, move: null } : event,
  activeSeats: (state) => (state.endedAt === null ? stillRacing(state) : []),
  standings: ({ racers, endedAt }) =>
    racers.map(({ filled, stoppedAt }) => standingOf(filled.length, endedAt, stoppedAt)),
  deadline: ({ endedAt, deadline }) => (endedAt === null ? deadline : null),

  outcome(state) {
    if (state.endedAt === null) return null;
    const places = racePlaces(state);
    return {
      placings: state.racers.map(({ filled, tried, stoppedAt }, seat) => {
        const pace =
          stoppedAt !== null && state.finished.includes(seat) ? { digits: filled.length, ms: stoppedAt } : undefined;
        return {
          place: places[seat],
          won: hasWon(places, seat),
          entries: [],
          figures: figuresOf({ right: filled.length, wrong: tried.length }, pace),
          ...(pace && suspicion(pace)),
        };
      }),
    };
  },
};
