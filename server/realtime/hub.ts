import { CHANGED, type Signal } from "./signals";

type Listener = (signal: Signal) => void;

type Forward = (topic: string, signal: Signal) => void;

export interface Hub {
  /** To every process. Call it after the commit. Without a signal it says "read this again". */
  publish(topic: string, signal?: Signal): void;
  /** To this process only. */
  deliver(topic: string, signal: Signal): void;
  /** Returns the function that unsubscribes. */
  subscribe(topic: string, listener: Listener): () => void;
  /** The topics that have a listener here. */
  topics(): string[];
  /** Sets the broker that carries published signals to the other processes. */
  forwardTo(forward: Forward): void;
}

export function createHub(): Hub {
  const listeners = new Map<string, Set<Listener>>();
  let forward: Forward | undefined;

  function deliver(topic: string, signal: Signal): void {
    listeners.get(topic)?.forEach((listener) => listener(signal));
  }

  return {
    deliver,
    publish(topic, signal = CHANGED) {
      deliver(topic, signal);
      forward?.(topic, signal);
    },
    subscribe(topic, listener) {
      const group = listeners.get(topic) ?? new Set();
      listeners.set(topic, group.add(listener));
      return () => {
        if (group.delete(listener) && group.size === 0) listeners.delete(topic);
      };
    },
    topics: () => [...listeners.keys()],
    forwardTo(broker) {
      forward = broker;
    },
  };
}
