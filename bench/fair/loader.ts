import { setTimeout as sleep } from "node:timers/promises";
import { LOADS, type Stage } from "./loads";

/** Runs one load in a process of its own, so that its work is not in the timed players' way. It reports each status. */

const LONGEST_MS = 120_000;

setTimeout(() => process.exit(), LONGEST_MS);
const load = LOADS[process.argv[2]];
const burst = await load.prepare(JSON.parse(process.argv[3]) as Stage);
const statuses: Record<number, number> = {};
process.once("message", () => process.send?.(statuses, () => process.exit()));
process.send?.("ready");
for (;;) {
  const answers = burst().map(async (answer) => {
    const status = await answer;
    statuses[status] = (statuses[status] ?? 0) + 1;
  });
  await Promise.all([sleep(load.everyMs), ...answers]);
}
