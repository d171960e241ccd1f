import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { isOutage } from "@/db/outage";
import type { Hub } from "./hub";
import { CHANGED, type Signal } from "./signals";

const MOST_WAITING_SIGNALS = 200;
const RETRY_MS = 1000;

/**
 * A topic's signals, in batches. The first batch is a bare `changed`, given once the subscription is in place, so
 * that nothing falls between the reader's first read and the stream. A reader that lags gets another.
 */
export async function* follow(hub: Hub, topic: string, abort: AbortSignal | undefined): AsyncGenerator<Signal[]> {
  let waiting = [CHANGED];
  let wake = (): void => undefined;
  const onAbort = (): void => wake();
  const unsubscribe = hub.subscribe(topic, (signal) => {
    if (waiting.push(signal) > MOST_WAITING_SIGNALS) waiting = [CHANGED];
    wake();
  });
  abort?.addEventListener("abort", onAbort);
  try {
    while (!abort?.aborted) {
      if (waiting.length > 0) yield waiting.splice(0);
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  } finally {
    unsubscribe();
    abort?.removeEventListener("abort", onAbort);
  }
}

/** A subscription's read. It waits out an outage of the database, so that the subscription goes on afterwards. */
export async function patiently<T>(abort: AbortSignal | undefined, read: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await read();
    } catch (error) {
      if (!isOutage(error)) throw error;
      await sleep(RETRY_MS * (0.5 + Math.random()), null, { signal: abort });
    }
  }
}

/** A value now, and again whenever its topic stirs and it has changed. */
export async function* followValue<T>(
  hub: Hub,
  topic: string,
  abort: AbortSignal | undefined,
  read: () => Promise<T>,
): AsyncGenerator<T> {
  let last: T | undefined;
  for await (const _ of follow(hub, topic, abort)) {
    const value = await patiently(abort, read);
    if (!isDeepStrictEqual(value, last)) yield (last = value);
  }
}
