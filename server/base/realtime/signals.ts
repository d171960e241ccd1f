/**
 * A signal is never the only record of anything that matters: a listener that loses one reads the database and is
 * right again.
 */
export type Signal =
  | { kind: "changed" }
  /** `commit` spares listeners in the same process a read. It holds secrets, and never leaves the process. */
  | { kind: "moved"; version: number; commit?: unknown }
  | { kind: "cursor"; seat: number; cursor: number | null }
  | { kind: "notes"; seat: number }
  | { kind: "presence"; room: string; userId: number; process: string; forMs: number };

export const CHANGED: Signal = { kind: "changed" };

/** A feature names its own topics, beside its code. */
export const topics = {
  /** A match's logged changes. */
  match: (id: string): string => `match:${id}`,
  /** Who is at a match, what they point at, and their notes. */
  table: (id: string): string => `table:${id}`,
  /** A player's list of unfinished matches. */
  player: (id: number): string => `player:${id}`,
  /** What waits for a player who may not be looking at it. */
  waiting: (id: number): string => `inbox:${id}`,
  signIn: (id: string): string => `sign-in:${id}`,
  /** A player has blocked or unblocked someone, or the other way round. */
  blocks: (id: number): string => `blocks:${id}`,
  /** A player's name has changed. */
  names: "names",
  /** `changed` here asks every process to say again who is present. */
  presence: "presence",
  /** Signals may have been lost, so every subscription should read again. */
  everything: "everything",
};
