import type { ZodType } from "zod";
import type { Catalog, Phrase } from "@/messages/phrase";
import type { Random } from "./random";

/** A place in a match, from 0. Seat 0 moves first. */
export type Seat = number;

/** Milliseconds since the match began, without pauses, site outages and waits for a player to arrive. */
export type GameTime = number;

export interface Env {
  now: GameTime;
  /** The same stream and index always give the same draws within one match. */
  random(stream: string, index: number): Random;
}

export interface Viewer {
  /** Empty for a spectator. */
  seats: Seat[];
  /** The clock stands, for a pause or for a player who has not come, so the board must give nothing to think about. */
  paused: boolean;
}

export type Input<Action> =
  { type: "act"; seat: Seat; action: Action } | { type: "timeout" } | { type: "forfeit"; seat: Seat };

export interface Refusal {
  code: string;
  /** What to tell the player. */
  phrase: Phrase;
  /** The places on the board that the refusal is about. */
  cells?: number[];
}

export type Result<T> = { ok: true; value: T } | { ok: false; refusal: Refusal };

/** A code that matches store, and the key of its message under `unranked`. */
export type UnrankedReason = keyof Catalog["unranked"];

export interface Step<State, Event> {
  state: State;
  events: Event[];
}

/** What every viewer may know of a seat. */
export interface Standing {
  score: number;
  /** Time spent up to `runningSince`. */
  usedMs: number;
  /** Null while the seat's own clock is stopped. */
  runningSince: GameTime | null;
  /** The seat has forfeited or finished, and the rest play on. */
  out: boolean;
}

/**
 * A ranking table. Of a player's entries it keeps `every` one, the `best`, or their `sum`. A `rating` table is filled
 * from places, and a mode that has one is rated.
 */
export interface Leaderboard {
  id: string;
  title: Phrase;
  keep: "every" | "best" | "sum" | "rating";
  order: "high" | "low";
  valueLabel: Phrase;
  /** Set where the value is a time in milliseconds. */
  unit?: "time";
  /** Set where the tiebreak is worth a column. */
  tiebreakLabel?: Phrase;
}

/** Counting those ahead takes as long as there are many, so one's own place beyond this is not worked out. */
export const LAST_COUNTED_RANK = 2000;

export interface RankingEntry {
  board: string;
  value: number;
  /** Between equal values the lower tiebreak ranks first, then the earlier entry. */
  tiebreak: number;
}

export interface Placing {
  /** From 1. Equal seats share a place. */
  place: number;
  won: boolean;
  /** Counted only in a ranked match. In a daily the first goes on the day's table, and having one keeps the streak. */
  entries: RankingEntry[];
  /** For the profile, which keeps the sum and the highest of each. */
  figures: Record<string, number>;
  /** Set where no person plays so fast: the pace, for an admin. It is stored, so its key is under `suspect` and stays. */
  suspect?: Phrase;
  /** The result says nothing of the player, so their profile leaves it out: it is neither a win nor a loss. */
  practice?: true;
}

export interface Outcome {
  /** By seat. */
  placings: Placing[];
}

export const BOT_LEVELS = ["novice", "regular", "expert"] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

export interface BotTurn {
  seat: Seat;
  level: BotLevel;
  now: GameTime;
  random: Random;
}

/** One input of a match and what it did, as a replay finds it again. */
export interface PastStep<State, Action, Event> extends Step<State, Event> {
  version: number;
  at: GameTime;
  before: State;
  input: Input<Action>;
}

export interface Hinter<View, Request = unknown> {
  /** For the whole request, whose `type` is "hint". */
  request: ZodType<Request>;
  /** Why this match gives no hint now, or null. */
  refusal(view: View): Refusal | null;
  give(view: View, request: Request): unknown;
}

/** Studies a finished match in pieces, so that other work gets its turn and progress can be shown. All are JSON. */
export interface Reviewer<State, Action, Event, Piece = unknown, Finding = unknown> {
  /** The steps of a long match have gaps: see `replayForReview`. The number of pieces must be bounded. */
  plan(start: State, steps: PastStep<State, Action, Event>[], seat: Seat): Piece[];
  examine(piece: Piece): Finding;
  conclude(findings: Finding[]): unknown;
}

/** One deal a day for each level, the same for everyone, with a table of its own. */
export interface Daily<Options = unknown, State = unknown> {
  levels: { id: string; title: Phrase; options: unknown }[];
  board: Omit<Leaderboard, "id" | "title" | "keep">;
  /** Whether the options, of any mode of the game, start from what a daily in this state shows. */
  isCopy?(options: Options, state: State): boolean;
}

/**
 * One rule set of a game. Every function is pure. Options, deals, states, actions, events and views are plain JSON.
 * A state may hold secrets; a view and a viewed event may not.
 */
export interface Mode<
  Options = unknown,
  Deal = unknown,
  State = unknown,
  Action = unknown,
  Event = unknown,
  View = unknown,
> {
  id: string;
  game: string;
  /** Raised when the same log would replay differently. */
  rulesVersion: number;
  /** Raised from 1 when the same seed would deal differently. Old matches still replay, from their stored start. */
  dealVersion?: number;
  seats: { min: number; max: number };
  boards: Leaderboard[];
  options: ZodType<Options>;
  action: ZodType<Action>;
  /** The options in a few words each, for lists. */
  describe(options: Options): Phrase[];
  /** May be slow: it runs in the worker pool. */
  deal(options: Options, env: Env): Deal;
  setup(deal: Deal, seats: number): State;
  /** Never called once there is an outcome, for a seat that is out, or with a timeout before the deadline. */
  apply(state: State, input: Input<Action>, env: Env): Result<Step<State, Event>>;
  view(state: State, viewer: Viewer): View;
  viewEvent(event: Event, viewer: Viewer): Event | null;
  activeSeats(state: State): Seat[];
  standings(state: State): Standing[];
  deadline(state: State): GameTime | null;
  outcome(state: State): Outcome | null;

  /** Why these options make a match unranked; null if they do not. */
  unranked?(options: Options): UnrankedReason | null;
  /**
   * Why a player's action is refused although `apply` takes it; null if it is not. A replay never asks, so a rule can be
   * made stricter here while the logs that break it still verify.
   */
  refuseNew?(state: State, seat: Seat, action: Action): Refusal | null;
  /** One player may hold several seats, since no seat has a secret from another. */
  passAndPlay?: true;
  /** The limit where the option `turnSeconds` is left out. On one device the lobby makes it null, which is no limit. */
  defaultTurnSeconds?(options: Options): number;
  /** Bots of every level play alike, so the pages offer no choice. */
  botsAlike?: true;
  /** All seats write on one sheet of notes. Otherwise each has its own. */
  sharedNotes?: true;
  /** A pause hides the board, but game time runs on. */
  timedThroughPauses?: true;
  daily?: Daily<Options, State>;
  /** What a player may keep in their account and share by link, such as a board. */
  design?: ZodType;
  /** The options with which a game saved by another program goes on. */
  importSave?(text: string): Result<Options>;

  /* The rest run in the worker pool. Like `deal` and the schemas, each is bounded by a count of work: see `budget.ts`. */

  /** Asked whenever a bot's seat is active and has no move waiting. It decides from a view, so it cannot cheat. */
  bot?(view: View, turn: BotTurn): { action: Action; afterMs: number };
  /** Taking a hint makes a match unranked. */
  hint?: Hinter<View>;
  /** What anyone who sees the match may ask at any time. */
  odds?(view: View): unknown;
  review?: Reviewer<State, Action, Event>;
}

export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(code: string, phrase: Phrase, cells?: number[]): Result<never> {
  return { ok: false, refusal: cells ? { code, phrase, cells } : { code, phrase } };
}
