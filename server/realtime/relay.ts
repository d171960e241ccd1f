import type { Logger } from "pino";
import type { Notifier } from "@/db/connect";
import { newId } from "../ids";
import { repeat } from "../repeat";
import type { Hub } from "./hub";
import { CHANGED, type Signal } from "./signals";

const CHANNEL = "parlor";

/** A payload must stay under 8,000 bytes, and a signal is under 200. */
const SIGNALS_PER_NOTIFY = 32;

/** Covers a signal whose sender died between its commit and its `NOTIFY`. */
const REREAD_MS = 20_000;

interface Batch {
  from: string;
  signals: [topic: string, signal: Signal][];
}

/**
 * Joins this process's hub to the others through `LISTEN` and `NOTIFY`. Signals go out after their commit and in
 * batches, because a `NOTIFY` inside a commit takes a lock on the whole database. Returns the function that stops it.
 */
export async function startRelay(hub: Hub, notifier: Notifier, log: Logger): Promise<() => Promise<void>> {
  const self = newId();
  const outgoing: Batch["signals"] = [];
  let sending: Promise<void> | null = null;

  async function send(): Promise<void> {
    await new Promise(setImmediate);
    while (outgoing.length > 0) {
      const batch: Batch = { from: self, signals: outgoing.splice(0, SIGNALS_PER_NOTIFY) };
      await notifier.notify(CHANNEL, JSON.stringify(batch)).catch((error: unknown) => {
        outgoing.length = 0;
        log.warn({ error }, "Could not signal the other processes");
      });
    }
    sending = null;
  }

  function receive(payload: string): void {
    const { from, signals } = JSON.parse(payload) as Batch;
    if (from !== self) for (const [topic, signal] of signals) hub.deliver(topic, signal);
  }

  function rereadEverything(): void {
    for (const topic of hub.topics()) hub.deliver(topic, CHANGED);
  }

  hub.forwardTo((topic, signal) => {
    outgoing.push([topic, signal.kind === "moved" ? { kind: "moved", version: signal.version } : signal]);
    sending ??= send();
  });
  // The last argument also runs whenever a dropped connection is back.
  await notifier.listen(CHANNEL, receive, rereadEverything);
  const stopRereading = repeat(REREAD_MS, log, rereadEverything);

  return async () => {
    await stopRereading();
    await sending;
  };
}
