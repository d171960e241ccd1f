import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { packageFile } from "@/db/files";
import { refused } from "../errors";
import type { DealJob } from "./worker";

/** Heavy pure work, off the event loop. Never await it inside a transaction. */
export interface Pool {
  deal(job: DealJob): Promise<unknown>;
  close(): Promise<void>;
}

const MOST_WAITING_JOBS = 256;

export function createPool(): Pool {
  const workers = new Piscina({
    filename: packageFile("dist", "worker.js"),
    minThreads: 1,
    maxThreads: Math.max(1, Math.min(4, availableParallelism() - 1)),
    idleTimeout: 60_000,
    execArgv: [],
  });
  return {
    async deal(job) {
      if (workers.queueSize >= MOST_WAITING_JOBS) throw refused("too-many", "The site is busy. Try again in a moment.");
      return (await workers.run(job, { name: "deal" })) as unknown;
    },
    close: () => workers.destroy(),
  };
}
