import type { Logger } from "pino";
import { openDatabase, type Db } from "@/db/connect";
import { siteSecret } from "./accounts/secret";
import { startClock, type Clock } from "./clock";
import { createLimits, type Limits } from "./limits";
import { createLog } from "./log";
import { createQueues, type Queues } from "./matches/queues";
import { createPool, type Pool } from "./pool/pool";
import { createHub, type Hub } from "./realtime/hub";
import { createPresence, type Presence } from "./realtime/presence";
import { startRelay } from "./realtime/relay";
import type { Settings } from "./settings";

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
  return {
    settings,
    secret: settings.secret ?? (await siteSecret(db)),
    log,
    db,
    clock: await startClock(db),
    hub,
    presence: createPresence(hub),
    pool,
    queues: createQueues(),
    limits: createLimits(settings.rateLimits),
    async close() {
      await stopRelay?.();
      await pool.close();
      await database.close();
    },
  };
}
