import { sql } from "drizzle-orm";
import type { Logger } from "pino";
import type { Db } from "@/db/connect";
import { Outage } from "@/db/outage";
import { siteClock } from "@/db/schema";

/** Milliseconds of database time, less all the time for which the whole site was down. */
export type SiteTime = number;

export interface Clock {
  now(): Promise<SiteTime>;
  /** By this process's own clock. It runs on through an outage, so no deadline may rest on it. */
  estimate(): SiteTime;
  /** Records that the site is up, and sets this process's clock by the database's. */
  tick(): Promise<void>;
  /** The last tick has failed. */
  isDown(): boolean;
  /** Asks the database now, and rejects unless it answers soon. */
  check(): Promise<void>;
  /** When this process started, or the last outage ended. */
  upSince(): SiteTime;
}

export const TICK_MS = 1000;

/** A longer gap between heartbeats is an outage, and a shorter one a busy moment. */
const OUTAGE_MS = 5000;

/** Where a process or the database has just come back, a gap of more than a beat means that nobody could play. */
const KNOWN_OUTAGE_MS = 1.5 * TICK_MS;

/** How long the process's own clock is trusted. Past that an outage may have begun, which only a tick can tell. */
const TRUSTED_MS = 3 * TICK_MS;

interface Beat {
  siteTime: SiteTime;
  downtimeMs: number;
  /** By `performance.now()`. */
  at: number;
}

async function beat(db: Db, returning: boolean): Promise<Beat> {
  const gap = sql`greatest(0, excluded.heartbeat_ms - ${siteClock.heartbeatMs})`;
  const back = sql`${returning} or extract(epoch from pg_postmaster_start_time()) * 1000 > ${siteClock.heartbeatMs}`;
  const outage = sql`${gap} > ${OUTAGE_MS} or (${gap} > ${KNOWN_OUTAGE_MS} and (${back}))`;
  const [{ heartbeatMs, downtimeMs }] = await db
    .insert(siteClock)
    .values({ id: 1, heartbeatMs: sql`(extract(epoch from clock_timestamp()) * 1000)::bigint`, downtimeMs: 0 })
    .onConflictDoUpdate({
      target: siteClock.id,
      set: {
        heartbeatMs: sql`${siteClock.heartbeatMs} + ${gap}`,
        downtimeMs: sql`${siteClock.downtimeMs} + case when ${outage} then ${gap} else 0 end`,
      },
    })
    .returning();
  return { siteTime: heartbeatMs - downtimeMs, downtimeMs, at: performance.now() };
}

function unlessSilent(answer: Promise<unknown>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Outage("The database does not answer.")), OUTAGE_MS);
    void answer.then(() => resolve(), reject).finally(() => clearTimeout(timer));
  });
}

/** `onRecovery` hears of the end of each outage. */
export async function startClock(db: Db, log: Logger, onRecovery: () => void): Promise<Clock> {
  let last = await beat(db, true);
  let upSince = last.siteTime;
  let down = false;
  let ticking: Promise<void> | null = null;

  async function tick(): Promise<void> {
    const before = last;
    const beaten = beat(db, down);
    try {
      await unlessSilent(beaten);
    } catch (error) {
      if (!down) log.error("The database does not answer. Requests are told to try again, and clocks stand still.");
      down = true;
      throw error;
    }
    last = await beaten;
    if (!down && last.downtimeMs <= before.downtimeMs) return;
    if (down) log.info("The database answers again.");
    down = false;
    upSince = last.siteTime;
    onRecovery();
  }

  const tickOnce = (): Promise<void> => (ticking ??= tick().finally(() => (ticking = null)));
  const estimate = (): SiteTime => Math.round(last.siteTime + performance.now() - last.at);

  return {
    tick,
    estimate,
    isDown: () => down,
    upSince: () => upSince,
    check: () => (down ? tickOnce() : unlessSilent(db.execute(sql`select`))),
    async now() {
      if (down || performance.now() - last.at > TRUSTED_MS) await tickOnce();
      return estimate();
    },
  };
}
