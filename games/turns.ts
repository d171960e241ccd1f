import { z } from "zod";
import { phrase, type Phrase } from "@/messages/phrase";
import { refuse, type GameTime, type Result, type Seat, type Standing } from "./contract";
import { placesIn } from "./places";

const DAY_SECONDS = 86_400;

/** The turn limit, as a mode's option of this name. A day or more makes a slow game. */
export const turnSeconds = z
  .int()
  .min(5)
  .max(14 * DAY_SECONDS);

/** The same option in a mode that has `defaultTurnSeconds`. Null is no limit. */
export const turnLimit = turnSeconds.nullish();

export interface TurnOptions {
  turnSeconds?: number | null;
}

export function isSlow(options: unknown): boolean {
  return ((options as TurnOptions).turnSeconds ?? 0) >= DAY_SECONDS;
}

/** The time for a turn, or null for no limit. */
export function turnMsOf({ turnSeconds: chosen }: TurnOptions, defaultSeconds: number): number | null {
  return chosen === null ? null : (chosen ?? defaultSeconds) * 1000;
}

export function describeTurn(ms: number | null): Phrase {
  if (ms === null) return phrase("summary.turn.unlimited");
  const seconds = ms / 1000;
  if (seconds % DAY_SECONDS === 0) return phrase("summary.turn.days", { days: seconds / DAY_SECONDS });
  if (seconds > 60 && seconds % 60 === 0) return phrase("summary.turn.minutes", { minutes: seconds / 60 });
  return phrase("summary.turn.seconds", { seconds });
}

/** Whose turn it is and how long each seat has taken, for the modes played in turns. */
export interface Turns {
  seat: Seat;
  since: GameTime;
  usedMs: number[];
  /** In the order in which they forfeited. */
  out: Seat[];
}

export function firstTurn(seats: number): Turns {
  return { seat: 0, since: 0, usedMs: Array<number>(seats).fill(0), out: [] };
}

export function turnDeadline({ since }: Turns, turnMs: number | null): GameTime | null {
  return turnMs === null ? null : since + turnMs;
}

/** Charges the time since the turn began to the seat that has it. */
export function stopClock(turns: Turns, now: GameTime): Turns {
  return { ...turns, since: now, usedMs: turns.usedMs.with(turns.seat, turns.usedMs[turns.seat] + now - turns.since) };
}

/** The seats still playing, in turn order, beginning after the seat that has the turn. */
export function upcoming({ seat, usedMs, out }: Turns): Seat[] {
  return usedMs.map((_, ahead) => (seat + 1 + ahead) % usedMs.length).filter((next) => !out.includes(next));
}

export function withdraw(turns: Turns, seat: Seat): Turns {
  return { ...turns, out: [...turns.out, seat] };
}

/** Whether, after a forfeit, the seat that has the turn is still playing and still has a rival. */
export function turnGoesOn(turns: Turns): boolean {
  return !turns.out.includes(turns.seat) && upcoming(turns).length > 1;
}

export function notYourTurn(): Result<never> {
  return refuse("not-your-turn", phrase("match.refusals.notYourTurn"));
}

export function turnStandings(turns: Turns, scores: number[], over: boolean): Standing[] {
  return scores.map((score, seat) => ({
    score,
    usedMs: turns.usedMs[seat],
    runningSince: !over && seat === turns.seat ? turns.since : null,
    out: turns.out.includes(seat),
  }));
}

/** By seat: the winner first, and the rest by score. */
export function placesOf({ out }: Turns, scores: number[], winner: Seat): number[] {
  const field = { seats: scores.length, finished: [winner], forfeited: out };
  return placesIn(field, (rival, seat) => scores[rival] - scores[seat]);
}
