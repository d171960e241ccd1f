import type { Caller } from "../shares";

interface Job {
  priority: number;
  start(): Promise<unknown>;
}

/**
 * Decides which job gets a worker. A caller has one at a time, and callers take turns. The lowest priority goes first,
 * and the last free worker is kept for priority 0.
 */
export class Schedule {
  waiting = 0;
  /** In the order of their callers' turns, and each by priority. */
  private readonly queues = new Map<Caller, Job[]>();
  /** The priority of each job that has a worker. */
  private readonly running = new Map<Caller, number>();

  constructor(private readonly workers: number) {}

  run<T>(caller: Caller, priority: number, task: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const queue = this.queues.get(caller) ?? [];
      const job = { priority, start: () => task().then(resolve, reject) };
      queue.splice(queue.findLastIndex((earlier) => earlier.priority <= priority) + 1, 0, job);
      this.queues.set(caller, queue);
      this.waiting++;
      this.dispatch();
    });
  }

  waitingFor(caller: Caller): number {
    return this.queues.get(caller)?.length ?? 0;
  }

  private next(): [Caller, Job[]] | undefined {
    const unhurried = [...this.running.values()].filter((priority) => priority > 0).length;
    let best: [Caller, Job[]] | undefined;
    for (const [caller, queue] of this.queues) {
      if (this.running.has(caller) || (queue[0].priority > 0 && unhurried === this.workers - 1)) continue;
      if (!best || queue[0].priority < best[1][0].priority) best = [caller, queue];
    }
    return best;
  }

  private dispatch(): void {
    while (this.running.size < this.workers) {
      const next = this.next();
      if (!next) return;
      const [caller, queue] = next;
      const [job] = queue.splice(0, 1);
      if (queue.length === 0) this.queues.delete(caller);
      this.waiting--;
      this.running.set(caller, job.priority);
      void job.start().then(() => this.finish(caller));
    }
  }

  private finish(caller: Caller): void {
    this.running.delete(caller);
    // To the back of the line.
    const queue = this.queues.get(caller);
    if (queue && this.queues.delete(caller)) this.queues.set(caller, queue);
    this.dispatch();
  }
}
