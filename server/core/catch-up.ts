import { and, eq, gt, sql, type Column, type SQL } from "drizzle-orm";
import { setTimeout as sleep } from "node:timers/promises";
import { matches, signIns, users } from "@/db/schema";
import { chunksOf } from "@/games/chunks";
import type { Runtime } from "./runtime";
import { repeat } from "@/server/base/timers";
import type { Hub } from "@/server/base/realtime/hub";
import { CHANGED, topics } from "@/server/base/realtime/signals";

/** Makes up for lost signals, a little at a time, so that no move waits behind thousands of reads. */

const IDS_PER_QUERY = 100;
const REREADS_AT_ONCE = 20;
const REREAD_PAUSE_MS = 20;
const REREAD_CHECK_MS = 250;

function listenedTo(hub: Hub, topic: (id: string) => string): string[][] {
  const prefix = topic("");
  const ids = hub.topics().flatMap((name) => (name.startsWith(prefix) ? [name.slice(prefix.length)] : []));
  return chunksOf(ids, IDS_PER_QUERY);
}

function isAmong(column: Column, ids: string[]): SQL {
  return sql`${column} = any(array(select json_array_elements_text(${JSON.stringify(ids)}::json)))`;
}

/** The two things that must never be missed, for whatever reason: a move, and the end of a sign-in. */
export async function auditSubscriptions({ db, hub }: Runtime): Promise<void> {
  for (const ids of listenedTo(hub, topics.match)) {
    const found = await db
      .select({ id: matches.id, version: matches.version })
      .from(matches)
      .where(isAmong(matches.id, ids));
    for (const { id, version } of found) hub.deliver(topics.match(id), { kind: "moved", version });
  }
  for (const ids of listenedTo(hub, topics.signIn)) {
    const found = await db
      .select({ id: signIns.id })
      .from(signIns)
      .innerJoin(users, eq(users.id, signIns.userId))
      .where(and(isAmong(signIns.id, ids), gt(signIns.expiresAt, sql`now()`), eq(users.banned, false)));
    const valid = new Set(found.map(({ id }) => id));
    for (const id of ids) if (!valid.has(id)) hub.deliver(topics.signIn(id), CHANGED);
  }
}

/** Has every subscription read again after `topics.everything` is signalled. The returned function stops it. */
export function rereadOnDemand({ hub, clock, log }: Runtime): () => Promise<void> {
  let asked = false;
  const unsubscribe = hub.subscribe(topics.everything, () => (asked = true));
  const stop = repeat(REREAD_CHECK_MS, log, async () => {
    if (!asked || clock.isDown()) return;
    asked = false;
    const all = hub.topics().filter((topic) => topic !== topics.everything);
    for (const piece of chunksOf(all, REREADS_AT_ONCE)) {
      for (const topic of piece) hub.deliver(topic, CHANGED);
      await sleep(REREAD_PAUSE_MS);
    }
  });
  return () => {
    unsubscribe();
    return stop();
  };
}
