/** Deals through the site's own worker pool, and watches the event loop meanwhile. It needs a build. */
import { randomBytes } from "node:crypto";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { LEVELS } from "../games/sudoku/levels";
import { createPool } from "../server/base/pool/pool";
import { percentile } from "./figures";

const PUZZLES = 300;

const pool = createPool();
const rows = [];
for (const level of LEVELS) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const times: number[] = [];
  while (times.length < PUZZLES) {
    const start = performance.now();
    await pool.run("deal", { mode: "sudoku-solo", options: { level }, seed: randomBytes(32).toString("hex") }, 0);
    times.push(performance.now() - start);
  }
  delay.disable();
  const [median, p95, slowest] = [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(0));
  rows.push({
    level,
    "median ms": median,
    "95% ms": p95,
    "slowest ms": slowest,
    "event loop, 99% ms": (delay.percentile(99) / 1e6).toFixed(1),
  });
}
await pool.close();
console.table(rows);
