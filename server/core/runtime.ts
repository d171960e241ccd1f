import { createJointReads } from "@/server/base/joint-reads";
import { topics } from "@/server/base/realtime/signals";
import type { JobKind } from "@/server/base/runtime/jobs";
import { createBaseRuntime } from "@/server/base/runtime/runtime";
import type { Settings } from "@/server/base/settings";
import { matchesOfAccounts } from "./matches/commands/accounts";
import type { MatchHooks, MatchRuntime } from "./matches/runtime";
import { createAlarms } from "./matches/storage/alarms";
import { createStore } from "./matches/storage/batch";
import { createMatchCache } from "./matches/storage/cache";
import { eraseJob } from "./users/delete";
import { withdrawJob } from "./users/restrict";
import type { UserHooks } from "./users/runtime";

/** All that a feature may plug into the core. */
export interface Hooks extends UserHooks, MatchHooks {
  jobs?: JobKind<never, Runtime>[];
  /** Every process runs each of these again and again. */
  chores?: { everyMs: number; run(): Promise<unknown> }[];
}

export type Feature = (runtime: Runtime) => Hooks;

export interface Runtime extends MatchRuntime {
  hooks: readonly Hooks[];
}

/** A feature comes after those that it builds on. Their hooks run in that order, and in reverse where they take things away. */
export async function createCore(settings: Settings, features: Feature[]): Promise<Runtime> {
  const base = await createBaseRuntime(settings);
  const hooks: Hooks[] = [];
  const runtime: Runtime = {
    ...base,
    identifying: createJointReads(),
    waking: createJointReads(),
    store: createStore(base.db),
    cache: createMatchCache(),
    alarms: createAlarms(),
    hooks,
  };
  base.hub.subscribe(topics.names, () => runtime.cache.clear());
  hooks.push(...[matchesOfAccounts, ...features].map((feature) => feature(runtime)));
  const ownJobs: JobKind<never, Runtime>[] = [eraseJob, withdrawJob];
  for (const kind of [...ownJobs, ...hooks.flatMap(({ jobs = [] }) => jobs)]) base.jobs.register(runtime, kind);
  return runtime;
}
