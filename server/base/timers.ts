import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";

/** Runs a chore again and again, one run at a time. The returned function stops it, and waits for a run under way. */
export function repeat(everyMs: number, log: Logger, chore: () => Promise<unknown> | void): () => Promise<void> {
  const stop = new AbortController();
  async function loop(): Promise<void> {
    while (await sleep(everyMs, true, { signal: stop.signal }).catch(() => false)) {
      try {
        await chore();
      } catch (error) {
        log.error({ error }, "A background chore failed");
      }
    }
  }
  const ended = loop();
  return () => {
    stop.abort();
    return ended;
  };
}
/** Waits for `work`, but no longer than `ms`. It is left to run on. */
export async function waitAtMost(ms: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([work, new Promise((late) => (timer = setTimeout(late, ms)))]).finally(() => clearTimeout(timer));
}
