// Loaded into the server, to tell the memory that it holds from garbage that it has yet to collect, and how long its
// collector has stopped it since it was last asked.
import { PerformanceObserver } from "node:perf_hooks";
import { isMainThread } from "node:worker_threads";

/** @type {number[]} */
let pauses = [];

if (isMainThread) {
  new PerformanceObserver((list) => pauses.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: "gc",
  });
  process.on("message", (question) => {
    if (question === "heap") globalThis.gc?.();
    process.send?.(question === "heap" ? process.memoryUsage().heapUsed : Math.max(0, ...pauses));
    pauses = [];
  });
}
