import { rmSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { expect, onTestFinished, test } from "vitest";
import { newAccount, overHttp } from "./client";
import { freshDatabase, onPostgres } from "./database";
import { databaseOf, runParlor, startParlor } from "./site";

async function embeddedDisk() {
  const settings = await freshDatabase();
  const flag = `${settings.PARLOR_DATA_DIR}.full`;
  return {
    env: { ...settings, FULL_DISK: flag, NODE_OPTIONS: `--import=${new URL("full-disk.js", import.meta.url).href}` },
    name: `The disk that holds ${settings.PARLOR_DATA_DIR}`,
    fill: () => writeFileSync(flag, ""),
    free: () => rmSync(flag),
  };
}

/** As on a real one, a new table and a growing one fail, and the heartbeat, which reuses its page, does not. */
async function postgresDisk() {
  const env = await freshDatabase();
  const sql = postgres(env.DATABASE_URL, { onnotice: () => undefined });
  onTestFinished(() => sql.end());
  const raise = "language plpgsql as $$ begin raise disk_full; end $$";
  return {
    env,
    name: "The disk of the PostgreSQL server",
    fill: () =>
      sql.unsafe(`create function no_row() returns trigger ${raise}; create function no_table() returns event_trigger ${raise};
        create trigger no_row before insert on match_log execute function no_row();
        create event trigger no_table on ddl_command_start when tag in ('CREATE TABLE AS') execute function no_table()`),
    free: () => sql.unsafe("drop function no_row, no_table cascade"),
  };
}

async function start(env) {
  const site = await startParlor(env);
  onTestFinished(() => site.stop());
  const api = overHttp(site.url, await newAccount(site.url, "Asha"));
  const { id } = await api.match.start.mutate({ mode: "2048-solo", options: { level: "easy" } });
  const slide = (seq) => api.match.act.mutate({ id, seat: 0, seq, action: { type: "slide", direction: "left" } });
  return { site, slide, health: async () => (await fetch(`${site.url}/healthz`)).status };
}

test("while the disk is full all are told to try again, one line names it, and then the site recovers", async () => {
  const disk = await (onPostgres ? postgresDisk() : embeddedDisk());
  const { site, slide, health } = await start(disk.env);
  await slide(1);
  await disk.fill();
  // For several heartbeats.
  for (let tries = 0; tries < 4; tries++) {
    await expect(slide(2)).rejects.toMatchObject({
      message: expect.stringContaining("Try again"),
      data: { httpStatus: 503, refusal: null },
    });
    expect(await health()).toBe(503);
    await sleep(700);
  }
  await disk.free();
  await expect.poll(health).toBe(200);
  expect(await slide(2)).toEqual({ version: 2 });
  const { stderr } = await site.stop();
  expect(
    stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).msg),
  ).toEqual([expect.stringContaining(`${disk.name} is full.`), "The disk has room again."]);
});

test.skipIf(onPostgres)("with a full disk the site stops when told, and a start blames the disk", async () => {
  const disk = await embeddedDisk();
  const { site, health } = await start(disk.env);
  disk.fill();
  await expect.poll(health).toBe(503);
  expect((await site.stop()).code).toBe(0);
  expect(await runParlor(disk.env).ended).toMatchObject({
    code: 1,
    stderr: `parlor: ${disk.name} is full. Make room on it, and try again.\n`,
  });
});

test.skipIf(onPostgres)("the site stops though its database hangs, and loses no move", async () => {
  const env = await freshDatabase();
  const { site, slide, health } = await start(env);
  await slide(1);
  const database = databaseOf(site.pid);
  process.kill(database, "SIGSTOP");
  await expect.poll(health).toBe(503);
  expect((await site.stop()).code).toBe(0);
  expect(() => process.kill(database, 0)).toThrow("ESRCH");
  const again = await startParlor({ ...env, PORT: site.port });
  onTestFinished(() => again.stop());
  expect(await slide(2)).toEqual({ version: 2 });
});
