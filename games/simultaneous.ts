/** Clocks for the modes without turns. Every seat's runs from the start, until that seat stops or the match ends. */
import type { GameTime, Seat, Standing } from "./contract";

/** The seats that have not stopped. */
export function stillPlaying(stoppedAt: (GameTime | null)[]): Seat[] {
  return stoppedAt.flatMap((time, seat) => (time === null ? [seat] : []));
}

export function standingOf(score: number, endedAt: GameTime | null, stoppedAt: GameTime | null = null): Standing {
  const until = stoppedAt ?? endedAt;
  return { score, usedMs: until ?? 0, runningSince: until === null ? 0 : null, out: stoppedAt !== null };
}
