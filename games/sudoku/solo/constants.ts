import type { Level } from "../levels";

/** Added to a ranked time for each mistake that was shown, or trying digits would beat solving. */
export const SHOWN_MISTAKE_MS = 30_000;

export function timesLeaderboardId(level: Level): string {
  return `sudoku-solo-${level}`;
}
