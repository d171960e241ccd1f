import { sql } from "drizzle-orm";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { backUpIfDue } from "../../db/backup/rotate";
import { packageFile } from "../../db/files";
import { readSettings } from "../../server/base/settings";
import { createRuntime } from "../../server/main";
import { takeName } from "../../server/core/users/naming";
import { openAdminSocket } from "../../server/operator/admin-socket";
import { appRouter } from "../../server/routers/app";
import { percentile } from "../figures";

/** Times moves while a database of so many rows is backed up. The rows are copies of a played game's log. */

const ROWS = Number(process.argv[2] ?? 600_000);
const MOVES_PER_GAME = 40;
const THINK_MS = 20;

const folder = mkdtempSync(join(tmpdir(), "parlor-bench-"));
const env = { NODE_ENV: "production" as const, PARLOR_DATA_DIR: folder, PARLOR_RATE_LIMITS: "off" };
let runtime = await createRuntime(readSettings(env));
const { id: userId, name } = await takeName(runtime, "Player", { kind: "member" });

/** Resolves to the game's id. */
async function playGame(times: number[]): Promise<string> {
  const player = { id: userId, name, guest: false, admin: false, signInId: "" };
  const { match } = appRouter.createCaller({ runtime, address: "", player });
  const { id } = await match.start({ mode: "2048-solo", options: { level: "easy" } });
  for (let seq = 1; seq <= MOVES_PER_GAME; seq++) {
    const sentAt = performance.now();
    await match.act({
      id,
      seat: 0,
      seq,
      action: { type: "slide", direction: ["left", "down", "right", "up"][seq % 4] },
    });
    times.push(performance.now() - sentAt);
    await sleep(THINK_MS);
  }
  await match.resign({ id });
  return id;
}

async function during(work: Promise<unknown>): Promise<Record<string, number>> {
  const began = performance.now();
  let tookMs = 0;
  const done = work.finally(() => (tookMs = performance.now() - began));
  const times: number[] = [];
  while (tookMs === 0) await playGame(times);
  await done;
  return {
    seconds: Math.round(tookMs / 1000),
    moves: times.length,
    "median ms": Math.round(percentile(times, 0.5)),
    "slowest ms": Math.round(percentile(times, 1)),
  };
}

async function command(): Promise<void> {
  const args = [packageFile("bin", "parlor.js"), "backup", join(folder, "site.parlor")];
  console.log((await promisify(execFile)(process.execPath, args, { env })).stdout);
}

try {
  const id = await playGame([]);
  await runtime.db.execute(
    sql`insert into match_log select match_id, version + copy * 100, at, seat, seq, input, events, notices, state
      from match_log, generate_series(1, ${Math.ceil(ROWS / MOVES_PER_GAME)}::int) copy where match_id = ${id} and seq is not null`,
  );
  // Opening does the upkeep that a site would have done as those rows came.
  await runtime.close();
  runtime = await createRuntime(readSettings(env));
  const closeSocket = await openAdminSocket(runtime, new AbortController().signal);
  console.table({
    "no backup": await during(sleep(5000)),
    automatic: await during(backUpIfDue(runtime.db, folder)),
    "parlor backup": await during(command()),
  });
  await closeSocket();
} finally {
  await runtime.close();
  rmSync(folder, { recursive: true, force: true });
}
