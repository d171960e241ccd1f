import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { afterAll, beforeAll, expect, test } from "vitest";
import { newAccount, newMatch, overHttp, overSocket, signIn, watchVersions } from "./client";
import { startCluster } from "./cluster";
import { startParlor } from "./site";

let cluster, site, sql;
beforeAll(async () => {
  cluster = await startCluster();
  site = await startParlor({ DATABASE_URL: `${cluster.url}/postgres` });
  sql = postgres(`${cluster.url}/postgres`, { backoff: () => 0.1, onnotice: () => undefined });
});
afterAll(async () => {
  await Promise.all([site.stop(), sql.end()]);
  await cluster.remove();
});

const status = async (path) => (await fetch(site.url + path)).status;
const logged = () => site.output.stderr.trim().split("\n").filter(Boolean).map(JSON.parse);

async function pair(...names) {
  const cookies = [await newAccount(site.url, names[0]), await newAccount(site.url, names[1])];
  return { cookies, apis: cookies.map((cookie) => overSocket(site.url, cookie)) };
}

test("while the database is down all are told to try again, and then the site recovers by itself", async () => {
  const { cookies, apis } = await pair("Asha", "Ben");
  const id = await newMatch(apis, "snakes", { turnSeconds: 600 });
  const roll = { id, seat: 0, seq: 1, action: { type: "roll" } };
  const heard = [watchVersions(apis[1], id)];
  await cluster.stop("fast");

  heard.push(watchVersions(apis[0], id));
  for (const api of [apis[0], overHttp(site.url, cookies[0])]) {
    await expect(api.match.act.mutate(roll)).rejects.toMatchObject({
      message: expect.stringContaining("Try again"),
      data: { httpStatus: 503, refusal: null },
    });
  }
  const page = await fetch(`${site.url}/matches/${id}`);
  expect([page.status, page.headers.get("refresh"), await status("/healthz")]).toEqual([503, "3", 503]);
  expect(await page.text()).toContain("Try again in a moment");
  const errors = [];
  const newcomer = overSocket(site.url, cookies[1], { onError: ({ message }) => errors.push(message) });
  heard.push(watchVersions(newcomer, id));
  await expect.poll(() => errors[0]).toContain("503");
  await expect.poll(() => logged().length).toBe(1);

  await cluster.start();
  await expect.poll(() => status("/healthz")).toBe(200);
  expect(await apis[0].match.act.mutate(roll)).toEqual({ version: 1 });
  await expect.poll(() => heard).toEqual([[1], [1], [1]]);
  expect(logged().map(({ msg }) => msg)).toEqual([
    expect.stringContaining("The database does not answer"),
    "The database answers again.",
  ]);
});

test("a move that waits out a stalled database is shown with a clock that stood still", async () => {
  const { apis } = await pair("Fay", "Gus");
  const id = await newMatch(apis, "snakes", { turnSeconds: 600 });
  const clocks = [];
  apis[1].match.watch.subscribe({ id }, { onData: ({ data }) => clocks.push(data.match.clock.now) });
  await expect.poll(() => clocks.length).toBe(1);

  const stall = await sql.reserve();
  await stall`begin`;
  await stall`lock table site_clock, matches`;
  const moved = apis[0].match.act.mutate({ id, seat: 0, seq: 1, action: { type: "roll" } });
  await sleep(6500);
  await stall`commit`;
  stall.release();
  await moved;
  await expect.poll(() => clocks.length).toBe(2);
  expect(clocks[1] - (await apis[1].match.get.query({ id })).clock.now).toBeLessThan(3000);
});

test("a match whose rules throw stops neither the sweeper nor other matches, and the log holds no secret", async () => {
  const { cookies, apis } = await pair("Cleo", "Dev");
  const [broken, sound] = [await newMatch(apis, "snakes"), await newMatch(apis, "snakes")];
  // Both fall due in one sweep, the broken one first.
  await sql`update matches set state = state::jsonb - 'turns', wake_at = 0, revision = revision + 1 where id = ${broken}`;
  await sql`update matches set running_since = running_since - 31000, wake_at = 1, revision = revision + 1 where id = ${sound}`;
  await expect
    .poll(async () => (await apis[0].match.poll.query({ id: sound })).entries[0]?.events[0].timedOut)
    .toBe(true);
  await expect(apis[0].match.get.query({ id: broken })).rejects.toMatchObject({ data: { httpStatus: 500 } });

  // A failed query's own message would list its values: here a password's hash and a seed.
  await sql`alter table users add check (false) not valid`;
  await sql`alter table matches add check (false) not valid`;
  await expect(newAccount(site.url, "Eli")).rejects.toThrow("Something went wrong");
  await expect(apis[0].match.start.mutate({ mode: "2048-solo" })).rejects.toThrow("Something went wrong");
  await signIn(site.url, "Cleo", { password: "a mistyped password" });
  await expect
    .poll(() => logged().map(({ path }) => path))
    .toEqual(expect.arrayContaining(["account.register", "match.start"]));
  expect(site.output.stderr).not.toMatch(/argon2|[0-9a-f]{64}|correct horse|mistyped/);
  expect(site.output.stderr).not.toContain(cookies[0].split("=").at(-1));
});

test("with neither its database nor a reader for its log, the server still answers, and stops when told", async () => {
  site.closeLog();
  await cluster.stop();
  await sleep(1500);
  expect(await status("/healthz")).toBe(503);
  expect((await site.stop()).code).toBe(0);
});
