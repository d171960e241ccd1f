import { setImmediate } from "node:timers/promises";

/** Tasks that run until a test ends them, and the names of those that have started, in order. */
export function heldTasks() {
  const ends = new Map();
  const started = [];
  const settle = async () => {
    for (let turn = 0; turn < 10; turn++) await setImmediate();
  };
  return {
    started,
    settle,
    task: (name) => () => new Promise((end) => (started.push(name), ends.set(name, end))),
    end: (name, value) => (ends.get(name)(value), settle()),
  };
}
