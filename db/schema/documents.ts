/** The JSON that the match tables hold, apart from what belongs to a mode. */

/** Why a match ended without being played out. */
export type Closure = "aborted" | "expired" | "discarded";

export type LoggedInput =
  | { type: "start"; state: unknown }
  | { type: "act"; seat: number; action: unknown }
  | { type: "timeout" }
  | { type: "forfeit"; seat: number }
  | { type: "pause" | "resume"; seats: number[]; agree: boolean }
  | { type: "close"; reason: Closure };

/** What happened around the board, in the same words for every mode. */
export type Notice =
  | { type: "resigned" | "pause-asked" | "resume-asked" | "declined"; seat: number }
  | { type: "paused" | "resumed" }
  | { type: "closed"; reason: Closure };

export interface RatingChange {
  before: number;
  after: number;
}

export interface PersonalBest {
  board: string;
  value: number;
  /** Null for the player's first entry. */
  previous: number | null;
}

export interface SeatResult {
  place: number;
  won: boolean;
  score: number;
  usedMs: number;
  rating: RatingChange | null;
  bests: PersonalBest[];
}

export interface MatchOutcome {
  reason: "played" | Closure;
  ranked: boolean;
  /** By seat. Empty unless the match was played out. */
  results: SeatResult[];
}
