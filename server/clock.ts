import { sql } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { siteClock } from "@/db/schema";

/** Milliseconds of database time, less all the time for which the whole site was down. */
export type SiteTime = number;

export interface Clock {
  now(): Promise<SiteTime>;
  /** By this process's own clock. It runs on through an outage, so no deadline may rest on it. */
  estimate(): SiteTime;
  /** Records that the site is up, and sets this process's clock by the database's. */
  tick(): Promise<void>;
}

export const TICK_MS = 1000;

/** A longer gap between heartbeats is an outage, and a shorter one a busy moment. */
const OUTAGE_MS = 5000;

/** A starting process knows better: a gap of more than a beat means that no other process is up. */
const OUTAGE_AT_START_MS = 1.5 * TICK_MS;

/** How long the process's own clock is trusted. Past that an outage may have begun, which only a tick can tell. */
const TRUSTED_MS = 3 * TICK_MS;

async function beat(db: Db, outageMs: number): Promise<SiteTime> {
  const gap = sql`greatest(0, excluded.heartbeat_ms - ${siteClock.heartbeatMs})`;
  const [row] = await db
    .insert(siteClock)
    .values({ id: 1, heartbeatMs: sql`(extract(epoch from clock_timestamp()) * 1000)::bigint`, downtimeMs: 0 })
    .onConflictDoUpdate({
      target: siteClock.id,
      set: {
        heartbeatMs: sql`${siteClock.heartbeatMs} + ${gap}`,
        downtimeMs: sql`${siteClock.downtimeMs} + case when ${gap} > ${outageMs} then ${gap} else 0 end`,
      },
    })
    .returning();
  return row.heartbeatMs - row.downtimeMs;
}

export async function startClock(db: Db): Promise<Clock> {
  let last = { siteTime: await beat(db, OUTAGE_AT_START_MS), at: performance.now() };

  async function tick(): Promise<void> {
    last = { siteTime: await beat(db, OUTAGE_MS), at: performance.now() };
  }

  const estimate = (): SiteTime => Math.round(last.siteTime + performance.now() - last.at);

  return {
    tick,
    estimate,
    async now() {
      if (performance.now() - last.at > TRUSTED_MS) await tick();
      return estimate();
    },
  };
}
