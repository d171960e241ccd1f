import { TICK_MS } from "@/server/base/clock";
import { auditSubscriptions, rereadOnDemand } from "@/server/base/realtime/catch-up";
import { repeat } from "@/server/base/repeat";
import { dropGoneSeekers } from "@/server/features/lobbies/pairing";
import { sweepLobbies, SWEEP_MS } from "@/server/features/lobbies/sweep";
import { dropPastPeriods } from "@/server/features/rankings/periods";
import { claimDueMatches, wakeMatch } from "./matches/commands/wake";
import type { Runtime } from "./runtime";
import { removeIdleGuests } from "./users/guests";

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
