import type { Logger } from "pino";
import type { Notifier } from "@/db/connect";
import { newId } from "../ids";
import { repeat } from "../timers";
import type { Hub } from "./hub";
import { CHANGED, topics, type Signal } from "./signals";

const CHANNEL = "parlor";

/** A payload must stay under 8,000 bytes, and a signal is under 200. */
const SIGNALS_PER_NOTIFY = 32;

const BEAT_MS = 1000;

/** A process that has been silent for this many beats is taken for dead. */
const SILENT_BEATS = 4;

const DEAF =
  "LISTEN hears nothing, as happens behind a pooler in transaction mode, so other processes' moves arrive seconds late " +
  "and their chat and lobbies may not show. Set DATABASE_DIRECT_URL to the same database, reached without the pooler.";

interface Batch {
  from: string;
  signals: [topic: string, signal: Signal][];
  /** The process is stopping, and has sent all that it had. */
  last?: true;
}

export interface Relay {
  /** Whether another process has been heard lately. */
  hasPeers(): boolean;
  close(): Promise<void>;
}

/**
 * Joins this process's hub to the others through `LISTEN` and `NOTIFY`. Signals go out after their commit and in
 * batches, because a `NOTIFY` inside a commit takes a lock on the whole database. Wherever one may have been lost,
 * `topics.everything` is signalled in its place.
 */
export async function startRelay(hub: Hub, notifier: Notifier, log: Logger): Promise<Relay> {
  const self = newId();
  const silences = new Map<string, number>();
  const outgoing = new Map<string | symbol, Batch["signals"][number]>();
  let sending: Promise<void> | null = null;
  // A process hears its own batches too, which shows that `LISTEN` works.
  let sentSinceBeat = false;
  let beatsWithoutEcho = 0;

  async function notify(batch: Omit<Batch, "from">): Promise<void> {
    await notifier.notify(CHANNEL, JSON.stringify({ from: self, ...batch }));
    sentSinceBeat = true;
  }

  /** Of a topic's hints to read again, only the latest need go. */
  function enqueue(topic: string, signal: Signal): void {
    if (signal.kind === "moved") outgoing.set(`moved ${topic}`, [topic, { kind: "moved", version: signal.version }]);
    else outgoing.set(signal.kind === "changed" ? topic : Symbol(), [topic, signal]);
  }

  function dequeue(): Batch["signals"] {
    const signals: Batch["signals"] = [];
    for (const [key, entry] of outgoing) {
      outgoing.delete(key);
      if (signals.push(entry) === SIGNALS_PER_NOTIFY) break;
    }
    return signals;
  }

  async function send(): Promise<void> {
    await new Promise(setImmediate);
    // Alone, a process sends only what was waiting, or a steady stream of moves would keep this going.
    let batches = outgoing.size / SIGNALS_PER_NOTIFY;
    try {
      do await notify({ signals: dequeue() });
      while (outgoing.size > 0 && (silences.size > 0 || --batches > 0));
    } catch (error) {
      outgoing.clear();
      enqueue(topics.everything, CHANGED);
      log.warn({ error }, "Could not signal the other processes");
    }
    sending = null;
  }

  function receive(payload: string): void {
    if (payload.startsWith(`{"from":"${self}"`)) {
      if (beatsWithoutEcho > SILENT_BEATS) log.info("LISTEN hears again.");
      beatsWithoutEcho = 0;
      return;
    }
    const { from, signals, last } = JSON.parse(payload) as Batch;
    const isNew = !last && !silences.has(from);
    if (last) silences.delete(from);
    else silences.set(from, 0);
    for (const [topic, signal] of signals) hub.deliver(topic, signal);
    if (isNew) sending ??= send();
  }

  function beat(): void {
    if (sentSinceBeat && beatsWithoutEcho++ === SILENT_BEATS) log.warn(DEAF);
    sentSinceBeat = false;
    sending ??= send();
    for (const [peer, beats] of silences) {
      if (beats < SILENT_BEATS) silences.set(peer, beats + 1);
      // It may have died between a commit and its signal.
      else if (silences.delete(peer)) hub.deliver(topics.everything, CHANGED);
    }
  }

  hub.forwardTo((topic, signal) => {
    enqueue(topic, signal);
    // With nobody known to listen, it can wait for the next beat.
    if (silences.size > 0) sending ??= send();
  });
  // The last argument also runs whenever a dropped connection is back.
  await notifier.listen(CHANNEL, receive, () => {
    hub.deliver(topics.everything, CHANGED);
    hub.publish(topics.presence);
    sending ??= send();
  });
  const stopBeating = repeat(BEAT_MS, log, beat);

  return {
    hasPeers: () => silences.size > 0,
    async close() {
      await stopBeating();
      await sending;
      await send();
      if (outgoing.size === 0) await notify({ signals: [], last: true }).catch(() => undefined);
    },
  };
}
