import type { Logger } from "pino";
import { openDatabase, type Db } from "@/db/connect";
import { siteSecret } from "./accounts/secret";
import { startClock, type Clock } from "./clock";
import { createLimits, type Limits } from "./limits";
import { createLog } from "./log";
import { createAlarms, type Alarms } from "./matches/alarms";
import { createStore, type Store } from "./matches/batch";
import { createMatchCache, type MatchCache } from "./matches/cache";
import { createQueues, type Queues } from "./matches/queues";
import { createPool, type Pool } from "./pool/pool";
import { createHub, type Hub } from "./realtime/hub";
import { createPresence, type Presence } from "./realtime/presence";
import { startRelay } from "./realtime/relay";
import { topics } from "./realtime/signals";
import type { Settings } from "./settings";
import { createTasks, type Tasks } from "./tasks";

/** All that a service needs. None of it is truth: that is in the database. */
export interface Runtime {
  settings: Settings;
  secret: string;
  log: Logger;
  db: Db;
  clock: Clock;
  hub: Hub;
  presence: Presence;
  pool: Pool;
  queues: Queues;
  store: Store;
  cache: MatchCache;
  alarms: Alarms;
  tasks: Tasks;
  limits: Limits;
  close(): Promise<void>;
}

export async function createRuntime(settings: Settings): Promise<Runtime> {
  const log = createLog(settings.logLevel);
  const location = settings.databaseUrl ? { url: settings.databaseUrl } : { folder: settings.dataDir };
  const database = await openDatabase(location, (error) => log.error({ error }, "The database is down"));
  const { db, notifier } = database;
  const hub = createHub();
  const stopRelay = notifier && (await startRelay(hub, notifier, log));
  const pool = createPool();
  const clock = await startClock(db);
  const tasks = createTasks(log);
  const cache = createMatchCache();
  hub.subscribe(topics.names, () => cache.clear());
  return {
    settings,
    secret: settings.secret ?? (await siteSecret(db)),
    log,
    db,
    clock,
    hub,
    presence: createPresence(hub, clock),
    pool,
    queues: createQueues(),
    store: createStore(db),
    cache,
    alarms: createAlarms(),
    tasks,
    limits: createLimits(settings.rateLimits),
    async close() {
      await Promise.all([tasks.close(), pool.close()]);
      await stopRelay?.();
      await database.close();
    },
  };
}
