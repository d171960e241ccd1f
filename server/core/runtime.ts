import type { Logger } from "pino";
import { openDatabase, type Db } from "@/db/connect";
import { watchDatabase } from "@/db/watch";
import { startClock, type Clock } from "@/server/base/clock";
import { createJointReads, type JointReads } from "@/server/base/joint-reads";
import { createLimits, type Limits } from "@/server/base/limits";
import { createLog } from "@/server/base/log";
import { createMetrics, type Metrics } from "@/server/base/metrics";
import { createPool, type Pool } from "@/server/base/pool/pool";
import { createQueues, type Queues } from "@/server/base/queues";
import { createHub, type Hub } from "@/server/base/realtime/hub";
import { createPresence, type Presence } from "@/server/base/realtime/presence";
import { startRelay, type Relay } from "@/server/base/realtime/relay";
import { CHANGED, topics } from "@/server/base/realtime/signals";
import { siteSecret } from "@/server/base/secret";
import type { Settings } from "@/server/base/settings";
import { createShares, type Shares } from "@/server/base/shares";
import { createTasks, type Tasks } from "@/server/base/tasks";
import { waitAtMost } from "@/server/base/wait";
import { createAlarms, type Alarms } from "./matches/storage/alarms";
import { createStore, type Store } from "./matches/storage/batch";
import { createMatchCache, type MatchCache } from "./matches/storage/cache";
import type { Session } from "./users/cookies";

/** For work under way, which may be waiting for a database that will never answer. */
const CLOSE_MS = 3000;

/** All that a service needs. None of it is truth: that is in the database. */
export interface Runtime {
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
  /** By cookie. */
  identifying: JointReads<Session | null>;
  /** By match. */
  waking: JointReads<void>;
  queues: Queues;
  store: Store;
  cache: MatchCache;
  alarms: Alarms;
  tasks: Tasks;
  limits: Limits;
  metrics: Metrics;
  close(): Promise<void>;
}

export async function createRuntime(settings: Settings): Promise<Runtime> {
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
  const cache = createMatchCache();
  hub.subscribe(topics.names, () => cache.clear());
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
    identifying: createJointReads(),
    waking: createJointReads(),
    queues: createQueues(),
    store: createStore(db),
    cache,
    alarms: createAlarms(),
    tasks,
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
