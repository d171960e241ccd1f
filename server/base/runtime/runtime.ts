import type { Logger } from "pino";
import { openDatabase, type Db } from "@/db/connect";
import { watchDatabase } from "@/db/watch";
import { startClock, type Clock } from "../clock";
import { createLimits, type Limits } from "../limits";
import { createLog } from "../log";
import { createPool, type Pool } from "../pool/pool";
import { createQueues, type Queues } from "../queues";
import { createHub, type Hub } from "../realtime/hub";
import { createPresence, type Presence } from "../realtime/presence";
import { startRelay, type Relay } from "../realtime/relay";
import { CHANGED, topics } from "../realtime/signals";
import type { Settings } from "../settings";
import { createShares, type Shares } from "../shares";
import { createTasks, type Tasks } from "../tasks";
import { waitAtMost } from "../timers";
import { createJobs, type Jobs } from "./jobs";
import { createMetrics, type Metrics } from "./metrics";
import { siteSecret } from "./secret";

/** For work under way, which may be waiting for a database that will never answer. */
const CLOSE_MS = 3000;

/** What one process has for every service to use. All that must last is in the database. */
export interface BaseRuntime {
  settings: Settings;
  secret: string;
  /** In the names of its cookies. */
  siteTag: string;
  log: Logger;
  db: Db;
  clock: Clock;
  hub: Hub;
  /** Null with the embedded database. */
  relay: Relay | null;
  presence: Presence;
  pool: Pool;
  shares: Shares;
  queues: Queues;
  tasks: Tasks;
  jobs: Jobs;
  limits: Limits;
  metrics: Metrics;
  close(): Promise<void>;
}

export async function createBaseRuntime(settings: Settings): Promise<BaseRuntime> {
  const log = createLog(settings.logLevel);
  const location = settings.databaseUrl
    ? { url: settings.databaseUrl, directUrl: settings.databaseDirectUrl }
    : { folder: settings.dataDir };
  const database = await openDatabase(location, (error) => log.error({ error }, "The database is down"));
  const { db, notifier } = database;
  const hub = createHub();
  const pool = createPool();
  const watch = watchDatabase(db, location);
  const clock = await startClock(db, watch, log, () => hub.deliver(topics.everything, CHANGED));
  const presence = createPresence(hub, clock);
  const relay = notifier && (await startRelay(hub, notifier, log));
  const tasks = createTasks(log);
  return {
    settings,
    ...(await siteSecret(db, settings.secret)),
    log,
    db,
    clock,
    hub,
    relay,
    presence,
    pool,
    shares: createShares(settings.rateLimits),
    queues: createQueues(),
    tasks,
    jobs: createJobs(db, clock, log),
    limits: createLimits(db, settings.rateLimits),
    metrics: createMetrics(clock, pool),
    async close() {
      await waitAtMost(
        CLOSE_MS,
        Promise.all([tasks.close(), pool.close()]).then(() => relay?.close()),
      );
      watch.close();
      await database.close();
    },
  };
}
