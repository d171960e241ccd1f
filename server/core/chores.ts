import { TICK_MS } from "@/server/base/clock";
import { auditSubscriptions, rereadOnDemand } from "./catch-up";
import { repeat } from "@/server/base/timers";
import { claimDueMatches, wakeMatch } from "./matches/commands/wake";
import type { Runtime } from "./runtime";
import { removeIdleGuests } from "./users/guests";

const WAKE_MS = 500;
const JOBS_MS = 1000;
const AUDIT_MS = 10_000;
const CACHE_MS = 30_000;

/** For removing rows that nothing shows any more. */
export const TIDY_MS = 10 * 60_000;

/** What every process does with nobody connected. The returned function stops it all. */
export function startChores(runtime: Runtime): () => Promise<void> {
  const { log, clock, presence, cache, alarms, tasks, jobs, limits, hooks } = runtime;
  // The sweep waits for none of them, or one player's bots could hold up everyone's deadlines.
  const wake = (id: string): void => tasks.start("wake", () => wakeMatch(runtime, id));
  const stopAlarms = alarms.start(wake);
  const stops = [
    repeat(TICK_MS, log, () => clock.tick()),
    repeat(TICK_MS, log, () => presence.sweep()),
    repeat(WAKE_MS, log, async () => (await claimDueMatches(runtime)).forEach(wake)),
    repeat(JOBS_MS, log, async () => (await jobs.claimDue()).forEach((run) => tasks.start("job", run))),
    repeat(AUDIT_MS, log, () => auditSubscriptions(runtime)),
    rereadOnDemand(runtime),
    repeat(TIDY_MS, log, () => limits.tidy()),
    repeat(CACHE_MS, log, () => cache.sweep()),
    repeat(TIDY_MS, log, () => removeIdleGuests(runtime)),
    ...hooks.flatMap(({ chores = [] }) => chores.map((chore) => repeat(chore.everyMs, log, () => chore.run()))),
  ];
  return async () => {
    stopAlarms();
    await Promise.all(stops.map((stop) => stop()));
  };
}
