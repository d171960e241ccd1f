import { execFileSync } from "node:child_process";
import { mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { expect, onTestFinished, test } from "vitest";
import { newAccount, newMatch, overHttp, overSocket, watchVersions } from "./client";
import { freshDatabase, onPostgres } from "./database";
import { freePort, runParlor, startParlor } from "./site";

async function start(env) {
  const site = await startParlor(env);
  onTestFinished(() => site.stop());
  return site;
}

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const slide = (id, seq) => ({
  id,
  seat: 0,
  seq,
  action: { type: "slide", direction: ["left", "down", "right", "up"][seq % 4] },
});

test("after SIGKILL in mid-match, every answered move is there, once, and nobody has lost time", async () => {
  const env = { ...(await freshDatabase()), PORT: String(await freePort()) };
  const site = await start(env);
  const cookies = [await newAccount(site.url, "Asha"), await newAccount(site.url, "Ben")];
  const apis = cookies.map((cookie) => overHttp(site.url, cookie));
  const timed = await newMatch(apis, "sudoku-turns", { turnSeconds: 600 });
  const { id } = await apis[0].match.start.mutate({ mode: "2048-solo", options: { level: "easy" } });
  const heard = watchVersions(overSocket(site.url, cookies[1]), id);

  // The kill lands while later moves are in flight.
  const socket = overSocket(site.url, cookies[0]);
  const answered = [];
  const before = (await apis[0].match.get.query({ id: timed })).clock.now;
  const startedAt = performance.now();
  let killed;
  await Promise.allSettled(
    upTo(100).map(async (seq) => {
      answered.push((await socket.match.act.mutate(slide(id, seq))).version);
      if (seq === 30) killed = site.kill();
    }),
  );
  await killed;
  const shown = Math.max(...answered, ...heard);
  expect(shown).toBeGreaterThanOrEqual(30);
  await sleep(6000);
  await start(env);

  const { clock } = await apis[0].match.get.query({ id: timed });
  expect(clock.now - before).toBeLessThan(performance.now() - startedAt - 5000);
  expect((await apis[0].match.get.query({ id })).seats[0].lastSeq).toBeGreaterThanOrEqual(shown);
  const resent = await Promise.all(upTo(100).map((seq) => socket.match.act.mutate(slide(id, seq))));
  expect(resent.map(({ version }) => version)).toEqual(upTo(100));
  await expect.poll(() => heard).toEqual(upTo(100));
});

test("the server times a turn out by itself, and starts again at once after SIGKILL", async () => {
  const env = await freshDatabase();
  await (await start(env)).kill();
  const { url } = await start(env);
  const apis = [overHttp(url, await newAccount(url, "Asha")), overHttp(url, await newAccount(url, "Ben"))];
  const id = await newMatch(apis, "snakes", { turnSeconds: 5 });
  await expect
    .poll(async () => (await overHttp(url).match.poll.query({ id })).entries[0]?.events[0].timedOut, { interval: 500 })
    .toBe(true);
});

test("a busy port gets one line, and Ctrl-C stops the site cleanly", async () => {
  const site = await start(await freshDatabase());
  expect(await runParlor({ PORT: site.port }).ended).toMatchObject({
    code: 1,
    stderr: `parlor: Port ${site.port} is in use. Stop the program that has it, or choose another with --port.\n`,
  });
  expect(site.output.stdout).toContain("--host 0.0.0.0");
  expect(await site.stop("SIGINT")).toMatchObject({ code: 0, stderr: "" });
});

test.runIf(!onPostgres)(
  "a second process on the data folder refuses, naming the first, however long the path",
  async () => {
    const made = (await freshDatabase()).PARLOR_DATA_DIR;
    const folder = join(`${made} with spaces`, "x".repeat(120));
    mkdirSync(`${made} with spaces`);
    renameSync(made, folder);
    const first = await start({ PARLOR_DATA_DIR: folder });
    expect(await runParlor({ PARLOR_DATA_DIR: folder }).ended).toMatchObject({
      code: 1,
      stderr: `parlor: The data folder ${folder} is in use by another Parlor (process ${first.pid}). Stop it, or set PARLOR_DATA_DIR to another folder.\n`,
    });
    expect(await newAccount(first.url, "Unharmed")).toContain("session-token");
  },
);

test.runIf(!onPostgres)("the embedded database comes back after SIGKILL with what it answered", async () => {
  const site = await start(await freshDatabase());
  const api = overHttp(site.url, await newAccount(site.url, "Asha"));
  const { id } = await api.match.start.mutate({ mode: "2048-solo" });
  await api.match.act.mutate(slide(id, 1));
  process.kill(Number(execFileSync("pgrep", ["-P", String(site.pid)])), "SIGKILL");
  await expect
    .poll(() => api.match.get.query({ id }).then(({ version }) => version, String), { interval: 500 })
    .toBe(1);
});

test.runIf(onPostgres)("an unreachable database gets one line, without its password", async () => {
  const port = await freePort();
  expect(await runParlor({ DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${port}/parlor` }).ended).toMatchObject({
    code: 1,
    stderr: `parlor: Cannot use the database at DATABASE_URL (connect ECONNREFUSED 127.0.0.1:${port}). Check the address and the server.\n`,
  });
});

test.runIf(onPostgres)(
  "two processes that start together serve one match, through a cut LISTEN connection",
  async () => {
    const env = await freshDatabase();
    const sites = await Promise.all([start(env), start(env)]);
    const cookies = [await newAccount(sites[1].url, "Asha"), await newAccount(sites[0].url, "Ben")];
    const apis = sites.map(({ url }, seat) => overSocket(url, cookies[seat]));
    const id = await newMatch(apis, "snakes", { turnSeconds: 600 });
    const heard = apis.map((api) => watchVersions(api, id));
    const roll = (seat, seq) => apis[seat].match.act.mutate({ id, seat, seq, action: { type: "roll" } });

    await roll(0, 1);
    await expect.poll(() => heard, { timeout: 10_000 }).toEqual([[1], [1]]);
    await expect.poll(async () => (await apis[0].match.get.query({ id })).seats[1].state).toBe("active");
    const admin = postgres(env.DATABASE_URL);
    const cut =
      await admin`select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and query ilike 'listen%'`;
    await admin.end();
    expect(cut).toHaveLength(2);
    await roll(1, 1);
    await roll(0, 2);
    await expect.poll(() => heard).toEqual([upTo(3), upTo(3)]);
  },
);
