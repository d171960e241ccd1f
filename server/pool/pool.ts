import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { packageFile } from "@/db/files";
import { refused } from "../errors";
import type * as jobs from "./worker";

type Jobs = typeof jobs;

/** Heavy pure work, off the event loop. Never await it inside a transaction. */
export interface Pool {
  run<Name extends keyof Jobs>(name: Name, job: Parameters<Jobs[Name]>[0]): Promise<ReturnType<Jobs[Name]>>;
  waiting(): number;
  close(): Promise<void>;
}

const MOST_WAITING_JOBS = 256;

/** Anyone may ask for these, so they are refused while there is still room for deals and bots. */
const MOST_WAITING_BEFORE: Partial<Record<keyof Jobs, number>> = { hint: 64, odds: 64, parse: 128 };

/** Rules that never return cost their worker, and not the pool. */
const LONGEST_JOB_MS = 60_000;

/** Piscina tries `require` before `import`, and Node crashes if a worker is ended in the midst of requiring a module. */
const NO_REQUIRE_OF_MODULES = "--no-experimental-require-module";

export function createPool(): Pool {
  const workers = new Piscina({
    filename: packageFile("dist", "worker.js"),
    minThreads: 1,
    // At least two, so that a hint need not wait for a review.
    maxThreads: Math.max(2, Math.min(4, availableParallelism() - 1)),
    idleTimeout: 60_000,
    execArgv: process.allowedNodeEnvironmentFlags.has(NO_REQUIRE_OF_MODULES) ? [NO_REQUIRE_OF_MODULES] : [],
  });
  let closed = false;
  return {
    async run(name, job) {
      if (closed || workers.queueSize >= (MOST_WAITING_BEFORE[name] ?? MOST_WAITING_JOBS))
        throw refused("too-many", "The site is busy. Try again in a moment.");
      const tooLong = new AbortController();
      const timer = setTimeout(() => tooLong.abort(), LONGEST_JOB_MS);
      const result = workers.run(job, { name, signal: tooLong.signal }).finally(() => clearTimeout(timer));
      return (await result) as ReturnType<Jobs[typeof name]>;
    },
    waiting: () => workers.queueSize,
    close() {
      closed = true;
      return workers.destroy();
    },
  };
}
