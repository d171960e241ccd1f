import type { Logger } from "pino";

/** Work that outlives the request that began it. */
export interface Tasks {
  start(kind: string, work: () => Promise<void>): void;
  count(kind: string): number;
  /** Resolves once those under way have ended. From now on a failure is only the site stopping, and is not logged. */
  close(): Promise<void>;
}

export function createTasks(log: Logger): Tasks {
  const running = new Map<Promise<unknown>, string>();
  let closing = false;
  return {
    start(kind, work) {
      const task: Promise<unknown> = work()
        .catch((error: unknown) => closing || log.error({ error, kind }, "A task failed"))
        .finally(() => running.delete(task));
      running.set(task, kind);
    },
    count: (kind) => [...running.values()].filter((other) => other === kind).length,
    async close() {
      closing = true;
      await Promise.all(running.keys());
    },
  };
}
