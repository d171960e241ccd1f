import type { Plan } from "@/db/schema/documents";
import type { GameTime } from "@/games/contract";
import { modeOf } from "@/games/registry";
import type { SiteTime } from "@/server/base/clock";
import { Refused } from "@/server/base/errors";
import type { MatchRecord } from "../storage/record";
import { close, complete, play, type Change, type Draft } from "./draft";
import { isLogFull } from "./log-limit";
import { closing, gameTime } from "./timing";

/** A move that the rules no longer allow is dropped, and the bot thinks again. */
function carryOut(match: MatchRecord, plan: Plan, at: GameTime): Draft {
  try {
    return play(match, { type: "act", seat: plan.seat, action: plan.action }, at);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { match: { ...match, plans: match.plans.filter((other) => other !== plan) }, input: null };
  }
}

/** The next thing that the passing of time has done to a match: null if nothing. */
export function overdue(match: MatchRecord, now: SiteTime): Change | null {
  if (match.status === "finished") return null;
  const at = gameTime(match, now);
  const end = closing(match);
  if (end && end.at <= now) return complete(close(match, end.reason), at, now);
  if (isLogFull(match)) {
    const alone = match.seats.length === 1;
    return complete(alone ? play(match, { type: "forfeit", seat: 0 }, at) : close(match, "expired"), at, now);
  }

  if (match.runningSince !== null) {
    const deadline = modeOf(match.mode).deadline(match.state) ?? Infinity;
    const plan = match.plans.find((planned) => planned.at <= at && planned.at < deadline);
    if (plan) {
      const then = at < deadline ? at : Math.max(plan.at, match.clockMs);
      return complete(carryOut(match, plan, then), then, now);
    }
    // The clock goes back to the deadline, so that a late timeout costs nobody the difference.
    if (deadline <= at) return complete(play(match, { type: "timeout" }, deadline), deadline, now);
  }
  const expired = match.endsBy !== null && match.endsBy <= now;
  return expired ? complete(play(match, { type: "forfeit", seat: 0 }, at), at, now) : null;
}
