// Loaded into the server, to tell the memory that it holds from garbage that it has yet to collect.
process.on("message", () => {
  globalThis.gc?.();
  process.send?.(process.memoryUsage().heapUsed);
});
