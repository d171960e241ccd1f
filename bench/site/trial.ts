import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { startCluster } from "../../test/cluster";
import { percentile } from "../figures";
import type { Contender, Running, Table } from "./contender";
import { cpuMs, wireBytes } from "./meters";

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

  constructor(protected readonly running: Running) {}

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
    const [median, p99] = [0.5, 0.99].map((share) => percentile(this.latencies, share));
    return { perSecond: (1000 * moves) / this.elapsedMs, median, p99, serverCpu, databaseCpu, bytes };
  }
}

/** A trial of so many matches, each of which moves as soon as its last move was seen. */
export class Heat extends Trial {
  private tables: { table: Table; left: number }[] = [];

  constructor(
    private readonly contender: Contender,
    running: Running,
    private readonly matches: number,
  ) {
    super(running);
  }

  /** Plays on for so long. Matches that run out are replaced off the clock. */
  async play(forMs: number): Promise<this> {
    const until = this.elapsedMs + forMs;
    while (this.elapsedMs < until) {
      if (!this.tables.some(({ left }) => left > 0)) await this.replace();
      const endsAt = performance.now() + until - this.elapsedMs;
      const playOut = async (open: Heat["tables"][number]): Promise<void> => {
        for (; open.left > 0 && performance.now() < endsAt; open.left--) await this.move(open.table);
      };
      await this.stretch(() => Promise.all(this.tables.map(playOut)));
    }
    return this;
  }

  async close(): Promise<void> {
    const tables = this.tables.splice(0);
    await inTurn(tables.length, (index) => tables[index].table.close());
  }

  private async replace(): Promise<void> {
    await this.close();
    const left = this.contender.movesPerMatch;
    this.tables = await inTurn(this.matches, async () => ({ table: await this.running.open(), left }));
    await sleep(20);
  }
}

/** Long enough for the busiest code to be compiled. */
export async function warmUp(contender: Contender, running: Running): Promise<void> {
  await (await new Heat(contender, running, 20).play(4000)).close();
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
