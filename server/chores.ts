import { removeIdleGuests } from "./accounts/guests";
import { TICK_MS } from "./clock";
import { dropGoneSeekers } from "./lobbies/pairing";
import { sweepLobbies, SWEEP_MS } from "./lobbies/sweep";
import { claimDueMatches, wakeMatch } from "./matches/wake";
import { dropPastPeriods } from "./rankings/periods";
import { auditSubscriptions, rereadOnDemand } from "./realtime/catch-up";
import { repeat } from "./repeat";
import type { Runtime } from "./runtime";

const WAKE_MS = 500;
const AUDIT_MS = 10_000;
const CACHE_MS = 30_000;
const TIDY_MS = 10 * 60_000;

/** What every process does with nobody connected. The returned function stops it all. */
export function startChores(runtime: Runtime): () => Promise<void> {
  const { db, log, clock, presence, cache, alarms, tasks, limits } = runtime;
  // The sweep waits for none of them, or one player's bots could hold up everyone's deadlines.
  const wake = (id: string): void => tasks.start("wake", () => wakeMatch(runtime, id));
  const stopAlarms = alarms.start(wake);
  const stops = [
    repeat(TICK_MS, log, () => clock.tick()),
    repeat(TICK_MS, log, () => presence.sweep()),
    repeat(WAKE_MS, log, async () => (await claimDueMatches(runtime)).forEach(wake)),
    repeat(SWEEP_MS, log, () => sweepLobbies(runtime)),
    repeat(AUDIT_MS, log, () => auditSubscriptions(runtime)),
    rereadOnDemand(runtime),
    repeat(TIDY_MS, log, () => limits.tidy()),
    repeat(CACHE_MS, log, () => cache.sweep()),
    repeat(TIDY_MS, log, () => Promise.all([removeIdleGuests(runtime), dropGoneSeekers(runtime), dropPastPeriods(db)])),
  ];
  return async () => {
    stopAlarms();
    await Promise.all(stops.map((stop) => stop()));
  };
}
