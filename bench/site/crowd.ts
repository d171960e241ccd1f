import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Table } from "./contender";
import { residentMb } from "./meters";
import { parlor, SNAKES } from "./parlor";
import { enter, inTurn, printed, quit, Trial, warmUp, type Figures } from "./trial";

/** One Parlor with many slow matches: its latency, CPU and memory as they come, and its memory once they have gone. */

const SIZES = [200, 2000];
const MOVE_EVERY_MS = 5000;
const MOVES = 12;
const SETTLE_MS = 30_000;

const gauge = ["--expose-gc", "--import", new URL("gauge.js", import.meta.url).href];
const contender = parlor(SNAKES, process.argv.includes("--embedded") ? "embedded" : "PostgreSQL", gauge);
const running = await enter(contender);
const pid = Number(running.child.pid);
const rows: Record<string, Record<string, number>> = {};

async function ask(question: "heap" | "collections"): Promise<number> {
  running.child.send(question);
  return ((await once(running.child, "message")) as [number])[0];
}

async function note(moment: string, figures?: Figures): Promise<void> {
  const [resident, peak] = [residentMb(pid), residentMb(pid, "VmHWM")].map(Math.round);
  const collections = await ask("collections");
  const heap = await ask("heap");
  // The collector hands its empty pages back from another thread.
  await sleep(1000);
  const collected = { "resident, collected": Math.round(residentMb(pid)), "live heap MB": Math.round(heap / 1e6) };
  const memory = { "resident MB": resident, "peak MB": peak, ...collected };
  rows[moment] = { ...memory, ...(figures && { ...printed(figures), collections }) };
  console.error(`${moment}…`);
}

/** Moves keep to their times however slow the server is, spread at random. */
async function play(trial: Trial, table: Table, from: number): Promise<void> {
  for (let made = 0; made < MOVES; made++) {
    await sleep(Math.max(0, from + made * MOVE_EVERY_MS - performance.now()));
    await trial.move(table);
  }
}

await warmUp(contender, running);
await note("warmed up");
const tables: Table[] = [];
for (const size of SIZES) {
  tables.push(...(await inTurn(size - tables.length, () => running.open())));
  const trial = new Trial(running);
  await ask("collections");
  const start = (): number => performance.now() + Math.random() * MOVE_EVERY_MS;
  await trial.stretch(() => Promise.all(tables.map((table) => play(trial, table, start()))));
  await note(`${size} matches`, trial.figures());
}
await inTurn(tables.length, (index) => tables[index].close());
await sleep(SETTLE_MS);
await note(`${SETTLE_MS / 1000} s after they ended`);
console.table(rows);
await quit();
