import { sql } from "drizzle-orm";
import { statSync } from "node:fs";
import { join } from "node:path";
import { dump } from "../db/backup/dump";
import { solve } from "../games/sudoku/engine/solve";
import { readSettings } from "../server/base/settings";
import { createRuntime } from "../server/main";
import { takeName } from "../server/core/users/naming";
import { appRouter } from "../server/routers/app";
import { startCluster } from "../test/cluster";

/** Plays matches to their end on PostgreSQL, and tells how much its tables and indexes, and a backup, have grown. */

const MATCHES = 100;
const AT_ONCE = 10;

const ACTIONS: Record<string, (cells: number[], version: number) => object> = {
  snakes: () => ({ type: "roll" }),
  "sudoku-turns": (cells) => ({
    type: "place",
    cell: cells.indexOf(0),
    digit: solve(cells).solution?.[cells.indexOf(0)],
  }),
  "2048-solo": (_, version) => ({ type: "slide", direction: ["left", "down", "right", "up"][version % 4] }),
};

const cluster = await startCluster();
const runtime = await createRuntime(
  readSettings({ DATABASE_URL: `${cluster.url}/postgres`, PARLOR_RATE_LIMITS: "off" }),
);
const { db } = runtime;

async function sizes(): Promise<number[]> {
  // Dead rows are reused, so they are no part of what a match costs.
  await db.execute(sql`vacuum full`);
  const [{ bytes }] = await db.execute<{ bytes: number }>(
    sql`select sum(pg_total_relation_size(relid))::int as bytes from pg_stat_user_tables`,
  );
  const backup = join(cluster.folder, "site.parlor");
  await dump(db, backup);
  return [bytes, statSync(backup).size];
}

const players = await Promise.all(
  ["One", "Two"].map(async (name) => {
    const { id } = await takeName(runtime, name, { kind: "member" });
    return appRouter.createCaller({
      runtime,
      address: "",
      player: { id, name, guest: false, admin: false, signInId: "" },
    });
  }),
);

async function start(mode: string): Promise<string> {
  if (mode.endsWith("solo")) return (await players[0].match.start({ mode })).id;
  const lobby = await players[0].lobby.create({ mode, seats: 2 });
  await players[1].lobby.join(lobby);
  return (await players[0].lobby.get(lobby)).matchId ?? "";
}

/** Resolves to the number of moves. */
async function play(mode: string): Promise<number> {
  const id = await start(mode);
  for (let seat = 0; ;) {
    const { status, version, activeSeats, seats, view } = await players[seat].match.get({ id });
    if (status === "finished") return version;
    if (activeSeats[0] !== seat) seat = activeSeats[0];
    else
      await players[seat].match.act({
        id,
        seat,
        seq: seats[seat].lastSeq + 1,
        action: ACTIONS[mode]((view as { cells: number[] }).cells, version),
      });
  }
}

try {
  const rows: Record<string, object> = {};
  for (const mode of Object.keys(ACTIONS)) {
    const before = await sizes();
    const moves: number[] = [];
    while (moves.length < MATCHES)
      moves.push(...(await Promise.all(Array.from({ length: AT_ONCE }, () => play(mode)))));
    const [database, backup] = (await sizes()).map((bytes, index) =>
      Number(((bytes - before[index]) / MATCHES / 1000).toFixed(1)),
    );
    rows[mode] = {
      "moves a match": Math.round(moves.reduce((sum, count) => sum + count) / MATCHES),
      "MB per 1,000 matches": database,
      "in a backup": backup,
    };
  }
  console.table(rows);
} finally {
  await runtime.close();
  await cluster.remove();
}
