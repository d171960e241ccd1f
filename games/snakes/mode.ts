import { z } from "zod";
import type { Mode, RankingBoard, RankingEntry, Seat } from "../contract";
import { describeTurn, firstTurn, placesOf, turnSeconds, turnStandings } from "../turns";
import { BOARD_SIZES } from "./board";
import { boardFault } from "./faults";
import { PRESET_IDS, PRESETS, type Preset } from "./presets";
import { applySnakes, type SnakesAction, type SnakesEvent, type SnakesState } from "./rules";

const WINS = "snakes-wins";

const jumps = z
  .array(z.tuple([z.int(), z.int()]))
  .max(BOARD_SIZES.max)
  .default([]);

const customBoard = z.strictObject({
  size: z.int().min(BOARD_SIZES.min).max(BOARD_SIZES.max),
  snakes: jumps,
  ladders: jumps,
});

const options = z
  .strictObject({
    board: z
      .union([z.enum(PRESET_IDS), customBoard], `Expected ${PRESET_IDS.join(", ")} or {size, snakes, ladders}`)
      .default("classic"),
    turnSeconds: turnSeconds.default(30),
  })
  .superRefine(
    ({ board }, context) => {
      const message = typeof board === "string" ? null : boardFault(board);
      if (message) context.addIssue({ code: "custom", message });
    },
    { when: ({ issues }) => issues.length === 0 },
  );

export type SnakesOptions = z.infer<typeof options>;

export type SnakesView = Pick<SnakesState, "board" | "positions" | "moves">;

type Deal = Pick<SnakesState, "board" | "preset" | "turnMs">;

function fewestMovesBoard(preset: Preset): RankingBoard {
  const title = `Fewest moves on ${PRESETS[preset].name}`;
  return { id: `snakes-${preset}`, title, keep: "best", order: "low", valueLabel: "Moves" };
}

function winnersEntries({ board, preset, positions, moves }: SnakesState, winner: Seat): RankingEntry[] {
  const win = { board: WINS, value: 1, tiebreak: 0 };
  if (preset === null || positions[winner] !== board.size) return [win];
  return [win, { board: fewestMovesBoard(preset).id, value: moves[winner], tiebreak: 0 }];
}

export const snakes: Mode<SnakesOptions, Deal, SnakesState, SnakesAction, SnakesEvent, SnakesView> = {
  id: "snakes",
  game: "snakes",
  rulesVersion: 1,
  seats: { min: 2, max: 6 },
  // Dice carry no skill, so there is no rating.
  boards: [
    { id: WINS, title: "Wins", keep: "sum", order: "high", valueLabel: "Wins" },
    ...PRESET_IDS.map(fewestMovesBoard),
  ],
  options,
  action: z.strictObject({ type: z.literal("roll") }),

  describe: ({ board, turnSeconds }) =>
    `${typeof board === "string" ? PRESETS[board].name : `Custom, ${board.size} squares`} · ${describeTurn(turnSeconds)}`,

  deal: ({ board, turnSeconds }) => ({
    ...(typeof board === "string" ? { board: PRESETS[board].board, preset: board } : { board, preset: null }),
    turnMs: turnSeconds * 1000,
  }),

  setup: (deal, seats) => ({
    ...deal,
    positions: Array<number>(seats).fill(0),
    moves: Array<number>(seats).fill(0),
    turns: firstTurn(seats),
    winner: null,
  }),

  unranked: ({ board }) => (typeof board === "string" ? null : "the board is not a preset"),

  apply: applySnakes,
  view: ({ board, positions, moves }) => ({ board, positions, moves }),
  viewEvent: (event) => event,
  activeSeats: ({ winner, turns }) => (winner === null ? [turns.seat] : []),
  standings: ({ turns, positions, winner }) => turnStandings(turns, positions, winner !== null),
  deadline: ({ winner, turns, turnMs }) => (winner === null ? turns.since + turnMs : null),

  outcome(state) {
    const { winner, turns, positions, moves } = state;
    if (winner === null) return null;
    return {
      placings: placesOf(turns, positions, winner).map((place, seat) => ({
        place,
        won: seat === winner,
        entries: seat === winner ? winnersEntries(state, winner) : [],
        figures: { moves: moves[seat] },
      })),
    };
  },
};
