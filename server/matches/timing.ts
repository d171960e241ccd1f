import type { Closure } from "@/db/schema/documents";
import type { GameTime } from "@/games/contract";
import { modeOf } from "@/games/registry";
import type { SiteTime } from "../clock";
import type { MatchRecord } from "./record";

const OPEN_WITHIN_MS = 15 * 60_000;
const RESUME_WITHIN_MS = 30 * 24 * 3_600_000;

export function gameTime({ clockMs, runningSince }: MatchRecord, now: SiteTime): GameTime {
  return clockMs + (runningSince === null ? 0 : Math.max(0, now - runningSince));
}

/** When and why the match closes if the players that it waits for do not come. A game of one's own waits for ever. */
export function closing(match: MatchRecord): { at: SiteTime; reason: Closure } | null {
  const waiting = match.status === "paused" || (match.status === "playing" && match.absent.length > 0);
  if (!waiting || match.seats.every(({ userId }) => userId === match.seats[0].userId)) return null;
  return match.lastPausedAt === null
    ? { at: match.startedAt + OPEN_WITHIN_MS, reason: "aborted" }
    : { at: match.lastPausedAt + RESUME_WITHIN_MS, reason: "expired" };
}

/** Sets the clock to `at`. It runs unless the match is paused or over, or waits on a seat that has not opened it. */
export function setClock(match: MatchRecord, at: GameTime, now: SiteTime): MatchRecord {
  const mode = modeOf(match.mode);
  const running =
    match.status === "playing" && !mode.activeSeats(match.state).some((seat) => match.absent.includes(seat));
  const deadline = running ? mode.deadline(match.state) : null;
  const wakeAt = Math.min(deadline === null ? Infinity : now + deadline - at, closing(match)?.at ?? Infinity);
  return { ...match, clockMs: at, runningSince: running ? now : null, wakeAt: wakeAt === Infinity ? null : wakeAt };
}
