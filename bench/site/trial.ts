import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { startCluster } from "../../test/cluster";
import type { Contender, Running, Table } from "./contender";
import { cpuMs, quantile, wireBytes } from "./meters";

const OPENED_AT_ONCE = 10;

/** Times are in milliseconds, and the last three are for one move. */
export interface Figures {
  perSecond: number;
  median: number;
  p99: number;
  serverCpu: number;
  databaseCpu: number;
  bytes: number;
}

const cluster = await startCluster();
const postmaster = parseInt(readFileSync(join(cluster.folder, "data", "postmaster.pid"), "utf8"));
const entered: Running[] = [];

/** Gives the contender a database of its own on the one PostgreSQL. */
export async function enter(contender: Contender): Promise<Running> {
  const name = `bench${entered.length}`;
  const admin = postgres(`${cluster.url}/postgres`);
  await admin`create database ${admin(name)}`;
  await admin.end();
  const running = await contender.start(`${cluster.url}/${name}`);
  entered.push(running);
  return running;
}

/** Ends the run, and all that it has started. */
export async function quit(error?: unknown): Promise<never> {
  if (error) console.error(error);
  for (const server of entered) await server.stop();
  await cluster.remove();
  process.exit(error ? 1 : 0);
}

for (const event of ["SIGINT", "SIGTERM", "uncaughtException"]) process.once(event, quit);

/** Does the work for each index, a few at a time. */
export async function inTurn<T>(count: number, work: (index: number) => Promise<T>): Promise<T[]> {
  const done: T[] = [];
  let next = 0;
  async function lane(): Promise<void> {
    for (let index = next++; index < count; index = next++) done[index] = await work(index);
  }
  await Promise.all(Array.from({ length: OPENED_AT_ONCE }, lane));
  return done;
}

/** Adds up stretches of play. What happens between them is not counted. */
export class Trial {
  elapsedMs = 0;
  private readonly latencies: number[] = [];
  private spent = [0, 0, 0];

  constructor(private readonly running: Running) {}

  async move(table: Table): Promise<void> {
    const sentAt = performance.now();
    await table.move();
    this.latencies.push(performance.now() - sentAt);
  }

  async stretch(play: () => Promise<unknown>): Promise<void> {
    const read = (): number[] => [cpuMs(Number(this.running.child.pid)), cpuMs(postmaster), wireBytes()];
    const before = read();
    const startedAt = performance.now();
    await play();
    this.elapsedMs += performance.now() - startedAt;
    this.spent = read().map((after, meter) => this.spent[meter] + after - before[meter]);
  }

  figures(): Figures {
    const moves = this.latencies.length;
    const [serverCpu, databaseCpu, bytes] = this.spent.map((total) => total / moves);
    const [median, p99] = [0.5, 0.99].map((share) => quantile(this.latencies, share));
    return { perSecond: (1000 * moves) / this.elapsedMs, median, p99, serverCpu, databaseCpu, bytes };
  }
}

/** Each match makes its next move `pauseMs` after the last was seen. Matches that run out are replaced off the clock. */
export async function race(
  { movesPerMatch }: Contender,
  running: Running,
  { matches, forMs, pauseMs = 0 }: { matches: number; forMs: number; pauseMs?: number },
): Promise<Figures> {
  const trial = new Trial(running);
  while (trial.elapsedMs < forMs) {
    const tables = await inTurn(matches, () => running.open());
    await sleep(20);
    const endsAt = performance.now() + forMs - trial.elapsedMs;
    async function play(table: Table): Promise<void> {
      for (let made = 0; made < movesPerMatch && performance.now() < endsAt; made++) {
        await trial.move(table);
        if (pauseMs > 0) await sleep(pauseMs);
      }
    }
    await trial.stretch(() => Promise.all(tables.map(play)));
    await inTurn(matches, (index) => tables[index].close());
  }
  return trial.figures();
}

export function printed({ perSecond, median, p99, serverCpu, databaseCpu, bytes }: Figures): Record<string, number> {
  const short = (value: number): number => Number(value.toPrecision(3));
  return {
    "moves/s": Math.round(perSecond),
    "median ms": short(median),
    "p99 ms": short(p99),
    "server CPU ms": short(serverCpu),
    "PostgreSQL CPU ms": short(databaseCpu),
    bytes: Math.round(bytes),
  };
}
