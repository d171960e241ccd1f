/** Runs the tasks given for one key one at a time, in the order given. */
export interface Queues {
  run<T>(key: string, task: () => Promise<T>): Promise<T>;
}

export function createQueues(): Queues {
  const tails = new Map<string, Promise<unknown>>();
  return {
    run(key, task) {
      const result = tails.get(key)?.then(task) ?? task();
      const forget = (): void => void (tails.get(key) === tail && tails.delete(key));
      const tail = result.then(forget, forget);
      tails.set(key, tail);
      return result;
    },
  };
}
