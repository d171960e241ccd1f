import { PGlite } from "@electric-sql/pglite";
import { sql } from "drizzle-orm";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { checkBackup } from "../db/backup/restore";
import { automaticBackups } from "../db/backup/rotate";
import { openDatabase } from "../db/connect";
import { users } from "../db/schema";
import { readSettings } from "../server/base/settings";
import { createRuntime } from "../server/main";
import { takeName } from "../server/core/users/naming";
import { appRouter } from "../server/routers/app";
import { newAccount } from "./client";
import { freshDatabase, onPostgres } from "./database";
import { recordedDisk } from "./power-cut/disk";
import { databaseOf, runParlor, startParlor } from "./site";
import fc from "fast-check";

const CUTS = 100;
const MOVES = 160;

/** By move: what is done after it, so that cuts fall among the syncs of each. */
const UPKEEP = {
  20: ["checkpoint"],
  40: ["vacuum analyze"],
  60: ["select pg_switch_wal()"],
  70: ["checkpoint"],
  130: ["select pg_switch_wal()", "vacuum", "checkpoint"],
};
const KILL_AFTER = 100;

/** Plays on a copied folder, of which nothing has been synced. Resolves to each move's answer, with its moment. */
async function play(disk) {
  const folder = join(disk.root, "data");
  cpSync((await freshDatabase()).PARLOR_DATA_DIR, folder, { recursive: true });
  for (const [name, value] of Object.entries(disk.env)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  const runtime = await createRuntime(
    readSettings({ PARLOR_DATA_DIR: folder, PARLOR_RATE_LIMITS: "off", LOG_LEVEL: "silent" }),
  );
  const answered = [];
  try {
    const { id: userId } = await takeName(runtime, "Asha", { kind: "member" });
    const api = appRouter.createCaller({ runtime, address: "", player: { id: userId, name: "Asha", signInId: "" } });
    let id;
    for (let move = 0; move < MOVES; move++) {
      const seq = (move % 20) + 1;
      if (seq === 1 && id) await api.match.resign({ id });
      if (seq === 1) ({ id } = await api.match.start({ mode: "2048-solo", options: { level: "easy" } }));
      const action = { type: "slide", direction: ["left", "down", "right", "up"][seq % 4] };
      const { version } = await api.match.act({ id, seat: 0, seq, action });
      answered.push({ move: `${id} ${version}`, moment: disk.now() });
      for (const statement of UPKEEP[move] ?? []) await runtime.db.execute(sql.raw(statement));
      if (move !== KILL_AFTER) continue;
      process.kill(databaseOf(process.pid), "SIGKILL");
      await expect.poll(() => runtime.clock.tick()).toBeUndefined();
    }
  } finally {
    await runtime.close();
  }
  return answered;
}

/** Plain PGlite recovers as the site's does, and opens much sooner in a process that has compiled it. */
async function lostMoves({ root, moment }, answered) {
  const path = join(root, "data", "database");
  expect(existsSync(join(path, "PG_VERSION"))).toBe(true);
  const db = await PGlite.create(path, { startParams: [...PGlite.defaultStartParams, "-c", "shared_buffers=8MB"] });
  const { rows } = await db.query(
    "select id || ' ' || match_log.version as move from match_log join matches on id = match_id and match_log.version <= matches.version",
  );
  await db.close();
  const stored = new Set(rows.map(({ move }) => move));
  return answered.filter((answer) => answer.moment <= moment && !stored.has(answer.move));
}

async function namesIn(folder) {
  const { db, close } = await openDatabase({ folder }, console.error);
  const rows = await db.select().from(users);
  await close();
  return rows.map(({ name }) => name).sort();
}

describe.skipIf(onPostgres)("after a power cut", () => {
  test(`at ${CUTS} moments of play, the database opens with every answered move`, { timeout: 600_000 }, async () => {
    const disk = recordedDisk();
    const answered = await play(disk);
    const syncs = disk.syncs();

    const [atTheEnd] = disk.cutAt([answered.at(-1).moment], syncs);
    expect(await lostMoves(atTheEnd, answered)).toEqual([]);

    // A start syncs a thousand files, and most moments are to fall elsewhere.
    const since = syncs.map(({ moment }) => moment).filter((moment) => moment >= answered[0].moment);
    const restart = (moment) => moment > answered[KILL_AFTER].moment && moment < answered[KILL_AFTER + 1].moment;
    const pick = (from, count) =>
      fc.sample(fc.subarray(from, { minLength: count, maxLength: count }), { seed: 1, numRuns: 1 })[0];
    const moments = [
      ...pick(since.filter(restart), 10),
      ...pick(
        since.filter((moment) => !restart(moment)),
        CUTS - 10,
      ),
    ].sort((a, b) => a - b);
    for (const cut of disk.cutAt(moments, syncs)) expect(await lostMoves(cut, answered)).toEqual([]);

    // The same check, on a disk that drops the syncs of all moves but the first.
    const [unsynced] = disk.cutAt([answered[0].moment], syncs);
    expect(await lostMoves({ ...unsynced, moment: Infinity }, answered)).toEqual(answered.slice(1));
  });

  test("a first start, a backup and a rescue each leave a whole database", { timeout: 600_000 }, async () => {
    const disk = recordedDisk();
    const inside = (root) => join(root, "new", "data");
    const env = { ...disk.env, PARLOR_DATA_DIR: inside(disk.root) };
    const first = await startParlor(env);
    await newAccount(first.url, "Asha");
    const registered = disk.now();
    expect(await first.stop()).toMatchObject({ code: 0, stderr: "" });
    const backedUp = disk.now();
    const second = await startParlor(env);
    await newAccount(second.url, "Ben");
    await second.stop();
    const stopped = disk.now();
    expect((await runParlor(env, ["restore", "--latest"]).ended).code).toBe(0);

    const syncs = disk.syncs();
    const renames = syncs
      .filter(({ names, moment }) => moment > stopped && names?.some(([name]) => name === "backups"))
      .map(({ moment }) => moment);
    const found = [];
    for (const { root } of disk.cutAt([registered, backedUp, ...renames.slice(-3)], syncs)) {
      const folder = inside(root);
      const backups = await Promise.all((await automaticBackups(folder)).map(checkBackup));
      const setAside = readdirSync(folder).some((name) => name.includes("set-aside"));
      found.push({ backups: backups.length, setAside, names: await namesIn(folder) });
    }
    expect(found).toEqual([
      { backups: 0, setAside: false, names: ["Asha"] },
      { backups: 1, setAside: false, names: ["Asha"] },
      { backups: 1, setAside: false, names: ["Asha", "Ben"] },
      { backups: 1, setAside: true, names: ["Asha"] },
      { backups: 1, setAside: true, names: ["Asha"] },
    ]);
  });
});
