import type { ZodType } from "zod";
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
  paused: boolean;
}

export type Input<Action> =
  { type: "act"; seat: Seat; action: Action } | { type: "timeout" } | { type: "forfeit"; seat: Seat };

export interface Refusal {
  code: string;
  /** A sentence for the player. */
  message: string;
  /** The places on the board that the refusal is about. */
  cells?: number[];
}

export type Result<T> = { ok: true; value: T } | { ok: false; refusal: Refusal };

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
  /** The seat has forfeited, and the rest play on. */
  out: boolean;
}

/**
 * A ranking table. Of a player's entries it keeps `every` one, the `best`, or their `sum`. A `rating` table is filled
 * from places, and a mode that has one is rated.
 */
export interface RankingBoard {
  id: string;
  title: string;
  keep: "every" | "best" | "sum" | "rating";
  order: "high" | "low";
  valueLabel: string;
  /** Set where the tiebreak is worth a column. */
  tiebreakLabel?: string;
}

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
  /** Counted only in a ranked match. */
  entries: RankingEntry[];
  /** Kept with the result, for the profile. */
  figures: Record<string, number>;
}

export interface Outcome {
  ranked: boolean;
  /** By seat. */
  placings: Placing[];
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
  seats: { min: number; max: number };
  boards: RankingBoard[];
  options: ZodType<Options>;
  action: ZodType<Action>;
  /** The options in a few words, for lists. */
  describe(options: Options): string;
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
}

export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(code: string, message: string, cells?: number[]): Result<never> {
  return { ok: false, refusal: cells ? { code, message, cells } : { code, message } };
}
