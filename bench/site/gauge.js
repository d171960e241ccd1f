// Loaded into the server, to tell the memory that it holds from garbage that it has yet to collect, and to count its
// full collections since it was last asked.
import { constants, PerformanceObserver } from "node:perf_hooks";
import { isMainThread } from "node:worker_threads";

let collections = 0;

if (isMainThread) {
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      if (entry.toJSON().detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR) collections++;
    }
  }).observe({ type: "gc" });
  process.on("message", (question) => {
    if (question === "heap") globalThis.gc?.();
    process.send?.(question === "heap" ? process.memoryUsage().heapUsed : collections);
    collections = 0;
  });
}
