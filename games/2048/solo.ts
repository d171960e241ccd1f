import { z } from "zod";
import {
  accept,
  refuse,
  type Env,
  type GameTime,
  type Mode,
  type Leaderboard,
  type Result,
  type Step,
} from "../contract";
import { standingOf } from "../simultaneous";
import { isStuck, type Direction } from "./board";
import { rateSlides, type Rating } from "./engine/rate";
import {
  figuresOf,
  highestOf,
  move,
  newGame,
  rulesShape,
  slideAction,
  suspicion,
  type Game,
  type Position,
  type Slid,
  type SlideAction,
} from "./game";
import { boardOf, LEVEL_IDS, LEVELS, levelTitle, rulesTitle, SPAWN_IDS, UNDO_DEPTH, type Rules } from "./levels";
import { faultOf } from "./position";
import { conclude, examine, planReview, type Played } from "./review";
import { readOneSave } from "./save-file";

const options = z
  .strictObject({
    ...rulesShape,
    practice: z.boolean().default(false),
    /** The page begins with the engine playing. It implies practice, as `from` does. */
    watch: z.boolean().default(false),
    from: z.strictObject({ cells: z.array(z.int()).max(100), score: z.int().min(0) }).optional(),
  })
  .superRefine(({ level, from }, context) => {
    const fault = from && faultOf(from, LEVELS[level].size);
    if (fault)
      context.addIssue({ code: "custom", path: ["from"], message: `This position cannot be played: ${fault}.` });
  });

type SoloOptions = z.infer<typeof options>;

interface Deal extends Rules, Game {
  practice: boolean;
  watch: boolean;
}

interface SoloState extends Deal {
  /** The positions that undo leads back to, the latest last. It is bounded, since every move stores the whole state. */
  earlier: Position[];
  endedAt: GameTime | null;
}

export interface SoloView extends Deal {
  size: number;
  /** How many moves can be taken back. */
  undos: number;
  /** Where the first of them leads. */
  previous: Position | null;
}

interface SoloSlide extends SlideAction {
  /** A practice game goes on even if this leaves no move, so that it can be taken back. */
  keepOpen?: boolean;
}

export type SoloAction = SoloSlide | { type: "undo" };

export type SoloEvent = Slid | { type: "undone" };

export interface Hint {
  direction: Direction;
  ratings: Rating[];
  /** The board that it is about. */
  cells: number[];
}

const SCORES = { order: "high", valueLabel: "Score", tiebreakLabel: "Moves" } as const;

const BOARDS = SPAWN_IDS.flatMap((spawn) =>
  [null, ...LEVEL_IDS].map((level): Leaderboard => {
    const title = level ? rulesTitle({ level, spawn }) : spawn === "classic" ? "All levels, classic" : "All levels";
    return { id: boardOf(level, spawn), title, keep: "every", ...SCORES };
  }),
);

function isPractice({ practice, watch, from }: SoloOptions): boolean {
  return practice || watch || from !== undefined;
}

function play(state: SoloState, { direction, keepOpen }: SoloSlide, env: Env): Step<SoloState, SoloEvent> {
  const moved = move(state, state.spawn, direction, env);
  if (!moved) return { state, events: [] };
  const { cells, score } = state;
  const earlier = state.practice ? [...state.earlier, { cells, score }].slice(-UNDO_DEPTH) : [];
  const endedAt = isStuck(moved.game.cells) && !(state.practice && keepOpen) ? env.now : null;
  return { state: { ...state, ...moved.game, earlier, endedAt }, events: [moved.event] };
}

/** With nothing to take back it is accepted, as a slide that shifts nothing is, so that the keys after it still count. */
function undo(state: SoloState): Result<Step<SoloState, SoloEvent>> {
  if (!state.practice) return refuse("not-practice", "Only a practice game allows undo.");
  const previous = state.earlier.at(-1);
  if (!previous) return accept({ state, events: [] });
  return accept({
    state: { ...state, ...previous, moves: state.moves - 1, earlier: state.earlier.slice(0, -1) },
    events: [{ type: "undone" }],
  });
}

export const solo2048: Mode<SoloOptions, Deal, SoloState, SoloAction, SoloEvent, SoloView> = {
  id: "2048-solo",
  game: "2048",
  rulesVersion: 1,
  seats: { min: 1, max: 1 },
  boards: BOARDS,
  options,
  action: z.discriminatedUnion("type", [
    slideAction.extend({ keepOpen: z.boolean().optional() }),
    z.strictObject({ type: z.literal("undo") }),
  ]),
  daily: {
    levels: [{ id: "medium", title: levelTitle("medium"), options: { level: "medium" } }],
    board: SCORES,
    isCopy: ({ from }, { cells }) => from?.cells.join() === cells.join(),
  },

  describe: (chosen) =>
    rulesTitle(chosen) + (chosen.watch ? " · the engine plays" : isPractice(chosen) ? " · practice" : ""),
  unranked: (chosen) =>
    chosen.from ? "played on from a given position" : isPractice(chosen) ? "a practice game" : null,

  importSave(text) {
    const read = readOneSave(text);
    if (!read.ok) return read;
    const { level, cells, score } = read.value;
    return accept({ level, spawn: "twos", practice: true, watch: false, from: { cells, score } });
  },

  deal(chosen, env) {
    const { level, spawn, watch, from } = chosen;
    return {
      level,
      spawn,
      watch,
      practice: isPractice(chosen),
      ...(from ? { ...from, moves: 0 } : newGame(chosen, env)),
    };
  },

  setup: (deal) => ({ ...deal, earlier: [], endedAt: null }),

  apply(state, input, env) {
    if (input.type !== "act") return accept({ state: { ...state, endedAt: env.now }, events: [] });
    return input.action.type === "undo" ? undo(state) : accept(play(state, input.action, env));
  },

  view: ({ level, spawn, practice, watch, cells, score, moves, earlier }) => ({
    level,
    spawn,
    practice,
    watch,
    size: LEVELS[level].size,
    cells,
    score,
    moves,
    undos: earlier.length,
    previous: earlier.at(-1) ?? null,
  }),
  viewEvent: (event) => event,
  activeSeats: ({ endedAt }) => (endedAt === null ? [0] : []),
  standings: ({ score, endedAt }) => [standingOf(score, endedAt)],
  deadline: () => null,

  outcome(state) {
    const { level, spawn, score, moves, endedAt } = state;
    if (endedAt === null) return null;
    const placing = { place: 1, won: highestOf(state) >= LEVELS[level].goal };
    // A practice game may begin anywhere and be played by the engine, so it says nothing of the player.
    if (state.practice) return { placings: [{ ...placing, entries: [], figures: {}, practice: true }] };
    const levels = moves > 0 ? [null, level] : [];
    const entries = levels.map((on) => ({ board: boardOf(on, spawn), value: score, tiebreak: moves }));
    return { placings: [{ ...placing, entries, figures: figuresOf(state), ...suspicion(state, endedAt) }] };
  },

  hint: {
    request: z.strictObject({ type: z.literal("hint") }),
    refusal({ practice, cells }) {
      if (!practice) return { code: "not-practice", message: "Only a practice game gives hints." };
      return isStuck(cells) ? { code: "no-move", message: "No move is left." } : null;
    },
    give({ cells, spawn }): Hint {
      const ratings = rateSlides(cells, spawn);
      return { direction: ratings[0].direction, ratings, cells };
    },
  },

  review: {
    plan({ spawn }, steps) {
      const line: Played[] = [];
      for (const { before, state, events } of steps) {
        for (const event of events) {
          // By number, since a long game's steps have gaps.
          const standing = Math.min(before.moves, state.moves);
          while ((line.at(-1)?.move ?? 0) > standing) line.pop();
          if (event.type === "slid")
            line.push({ cells: before.cells, score: before.score, played: event.direction, move: state.moves });
        }
      }
      return planReview(spawn, line);
    },
    examine,
    conclude,
  },
};
