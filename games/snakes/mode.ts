import { z } from "zod";
import type { Mode, Leaderboard, RankingEntry, Seat } from "../contract";
import { placesIn } from "../places";
import { describeTurn, firstTurn, turnDeadline, turnMsOf, turnStandings } from "../turns";
import { oddsOf } from "./analysis/odds";
import { reviewer } from "./analysis/review";
import { SEATS } from "./board";
import { houseRulesOf, TURN_SECONDS } from "./house";
import { design, options, type SnakesOptions } from "./options";
import { layoutOf, PRESET_IDS, PRESETS, whyUnranked, type Preset } from "./presets";
import { applySnakes, viewOf, type SnakesAction, type SnakesEvent, type SnakesState, type SnakesView } from "./rules";

const WINS = "snakes-wins";

/** Long enough for the last token to finish its walk. */
const BOT_PAUSE_MS = 1500;

type Deal = Pick<SnakesState, "board" | "rules" | "preset" | "turnMs">;

function fewestMovesBoard(preset: Preset): Leaderboard {
  const title = `Fewest moves on ${PRESETS[preset].name}`;
  return { id: `snakes-${preset}`, title, keep: "best", order: "low", valueLabel: "Moves" };
}

function winnersEntries({ board, preset, positions, moves }: SnakesState, winner: Seat): RankingEntry[] {
  const win = { board: WINS, value: 1, tiebreak: 0 };
  if (preset === null || positions[winner] !== board.size) return [win];
  return [win, { board: fewestMovesBoard(preset).id, value: moves[winner], tiebreak: 0 }];
}

function describeBoard(board: SnakesOptions["board"]): string {
  return typeof board === "string" ? PRESETS[board].name : `${board.name || "Custom"}, ${board.size} squares`;
}

export const snakes: Mode<SnakesOptions, Deal, SnakesState, SnakesAction, SnakesEvent, SnakesView> = {
  id: "snakes",
  game: "snakes",
  rulesVersion: 1,
  seats: SEATS,
  // Dice carry no skill, so there is no rating.
  boards: [
    { id: WINS, title: "Wins", keep: "sum", order: "high", valueLabel: "Wins" },
    ...PRESET_IDS.map(fewestMovesBoard),
  ],
  options,
  design,
  action: z.strictObject({ type: z.literal("roll") }),
  passAndPlay: true,
  defaultTurnSeconds: () => TURN_SECONDS,

  describe: ({ board, rules, ...limit }) =>
    [describeBoard(board), ...houseRulesOf(rules), describeTurn(turnMsOf(limit, TURN_SECONDS))].join(" · "),

  unranked: whyUnranked,

  deal: ({ board, rules, ...limit }) => ({
    board: layoutOf(board),
    rules,
    preset: typeof board === "string" ? board : null,
    turnMs: turnMsOf(limit, TURN_SECONDS),
  }),

  setup(deal, seats) {
    const zeros = (): number[] => Array<number>(seats).fill(0);
    return {
      ...deal,
      positions: zeros(),
      moves: zeros(),
      taken: { snakes: zeros(), ladders: zeros() },
      turns: firstTurn(seats),
      sixes: 0,
      placed: [],
      over: false,
    };
  },

  apply: applySnakes,
  view: viewOf,
  viewEvent: (event) => event,
  activeSeats: ({ over, turns }) => (over ? [] : [turns.seat]),
  standings: ({ turns, positions, placed, over }) =>
    turnStandings({ ...turns, out: over ? turns.out : [...turns.out, ...placed] }, positions, over),
  deadline: ({ over, turns, turnMs }) => (over ? null : turnDeadline(turns, turnMs)),

  outcome(state) {
    const { over, placed, turns, positions, moves, taken } = state;
    if (!over) return null;
    const [winner] = placed;
    const field = { seats: positions.length, finished: placed, forfeited: turns.out };
    return {
      placings: placesIn(field, (rival, seat) => positions[rival] - positions[seat]).map((place, seat) => ({
        place,
        won: seat === winner,
        entries: seat === winner ? winnersEntries(state, winner) : [],
        figures: { moves: moves[seat], ladders: taken.ladders[seat], snakes: taken.snakes[seat] },
      })),
    };
  },

  bot: () => ({ action: { type: "roll" }, afterMs: BOT_PAUSE_MS }),
  botsAlike: true,
  odds: oddsOf,
  review: reviewer,
};
