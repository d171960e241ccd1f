import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Clock } from "../clock";
import type { Pool } from "../pool/pool";

/** Of this process. None names a player or a match. */
export interface Metrics {
  registry: Registry;
  commits: Counter;
  errors: Counter<"code">;
  sockets: Gauge;
  actSeconds: Histogram;
}

export function createMetrics(clock: Clock, pool: Pool): Metrics {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `parlor_${name}`, help, registers: [registry] });
  function sample(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ ...named(name, help), collect: () => gauge.set(read()) });
  }
  sample("database_up", "1 while the database answers.", () => Number(!clock.isDown()));
  sample("waiting_jobs", "Jobs that wait for a worker.", () => pool.waiting());
  return {
    registry,
    commits: new Counter(named("commits_total", "Changes committed to matches.")),
    errors: new Counter({ ...named("call_errors_total", "Calls that were refused or failed."), labelNames: ["code"] }),
    sockets: new Gauge(named("sockets", "Open WebSockets.")),
    actSeconds: new Histogram({
      ...named("act_seconds", "From receiving an action to its commit."),
      buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    }),
  };
}
