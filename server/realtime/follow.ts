import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { isOutage } from "@/db/outage";
import type { Hub } from "./hub";
import { CHANGED, type Signal } from "./signals";

const MOST_WAITING_SIGNALS = 200;
const RETRY_MS = 1000;

/** One subscription's own part. There are thousands, so it keeps no more between reads than it must. */
export interface Reader<T> {
  /** What there is to send after a batch of signals. If it fails, it must count nothing as sent. */
  read: (signals: Signal[]) => Promise<T[]>;
  close?: () => void;
}

/**
 * A subscription to a topic. The reader's first batch is a bare `changed`, given once the subscription is in place, so
 * that nothing falls between its first read and the stream. It gets another if it lags, or has met an outage.
 */
export async function* follow<T>(
  hub: Hub,
  topic: string,
  abort: AbortSignal | undefined,
  reader: Reader<T>,
): AsyncGenerator<T> {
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
      if (waiting.length === 0) {
        await new Promise<void>((resolve) => (wake = resolve));
        continue;
      }
      const batch = waiting.splice(0);
      try {
        for (const value of await reader.read(batch)) yield value;
      } catch (error) {
        if (!isOutage(error)) throw error;
        // Cursors are stored nowhere, so they cannot be read again.
        waiting.unshift(CHANGED, ...batch.filter(({ kind }) => kind === "cursor"));
        await sleep(RETRY_MS * (0.5 + Math.random()));
      }
    }
  } finally {
    unsubscribe();
    abort?.removeEventListener("abort", onAbort);
    reader.close?.();
  }
}

/** Gives a value at once, and again whenever it has changed. */
export function changesOf<T>(read: () => Promise<T>): Reader<T> {
  let last: T | undefined;
  return {
    async read() {
      const value = await read();
      return isDeepStrictEqual(value, last) ? [] : [(last = value)];
    },
  };
}
