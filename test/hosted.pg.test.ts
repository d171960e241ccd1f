import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { dump } from "../db/backup/dump";
import { restore } from "../db/backup/restore";
import { TABLES } from "../db/backup/tables";
import { openDatabase } from "../db/connect";
import { ratings, users } from "../db/schema";
import { readSettings } from "../server/base/settings";
import { createRuntime } from "../server/main";
import { newAccount, overHttp, overSocket } from "./client";
import { freshDatabase } from "./database";
import { startPgBouncer } from "./pgbouncer";
import { startParlor } from "./site";
import { begin, useWorld } from "./world";
import postgres from "postgres";

/** Databases as other people set them up: their settings, roles, schemas and poolers. */

const MIGRATIONS = { migrationsFolder: "db/migrations" };
const DRIZZLE_JOURNAL = `create schema drizzle;
  create table drizzle.__drizzle_migrations (id serial primary key, hash text not null, created_at bigint);`;
const foreignRow = (date) => `insert into drizzle.__drizzle_migrations (hash, created_at) values ('theirs', ${date});`;

const world = useWorld();
const folder = mkdtempSync(join(tmpdir(), "parlor-hosted-"));
const backup = join(folder, "site.parlor");
let pooler, original;

async function asAdmin(url, statements) {
  // The driver throws on an empty statement while its queries are traced, as they are beside a running site.
  if (statements === "") return [];
  const admin = postgres(url, { onnotice: () => undefined });
  return admin.unsafe(statements).finally(() => admin.end());
}

/** A new database, after `setUp`, in which `DB` is its name. `url` is that of a role with no rights of its own. */
async function database(setUp = "") {
  const { DATABASE_URL: adminUrl } = await freshDatabase();
  await asAdmin(adminUrl, setUp.replaceAll("DB", new URL(adminUrl).pathname.slice(1)));
  return { adminUrl, url: adminUrl.replace("parlor@", "tenant@") };
}

async function open(url) {
  const { db, close } = await openDatabase({ url }, console.error);
  onTestFinished(close);
  return db;
}

async function contents(db) {
  const tables = TABLES.filter((name) => name !== "site_clock");
  const read = (name) => db.execute(sql`select to_jsonb(t)::text as row from ${sql.identifier(name)} t order by 1`);
  return Promise.all(tables.map(async (name) => [name, (await read(name)).map(({ row }) => row)]));
}

async function rankingPages(api) {
  const rows = [];
  for (let cursor, pages = 0; cursor !== null && pages < 20; pages++) {
    const page = await api.ranking.list({ board: "sudoku-turns", limit: 1, cursor });
    rows.push(...page.rows);
    cursor = page.nextCursor;
  }
  return rows;
}

async function playRated(seated) {
  const { id } = await world.match(seated, "sudoku-turns");
  await begin(seated, id);
  await seated[1].match.resign({ id });
}

beforeAll(async () => {
  await asAdmin(`${inject("postgres")}/postgres`, "create role tenant login");
  pooler = await startPgBouncer(inject("postgres"), "transaction", ["parlor", "tenant"]);
  const players = await world.players(6);
  for (let seat = 1; seat < players.length; seat++) await playRated([players[seat], players[seat - 1]]);
  const { db } = world.runtime;
  await dump(db, backup);
  original = { players, contents: await contents(db), pages: await rankingPages(world.api()) };
});
afterAll(async () => {
  await pooler.stop();
  rmSync(folder, { recursive: true });
});

const ROUTES = [
  ["directly", (url) => url],
  ["through PgBouncer", (url) => pooler.before(url)],
];

describe.each(ROUTES)("reached %s", (_, route) => {
  const ODD_SETTINGS = [
    "extra_float_digits = 0",
    "datestyle = 'SQL, DMY'",
    "timezone = 'Asia/Kathmandu'",
    "default_transaction_isolation = serializable",
    "standard_conforming_strings = off",
    "client_encoding = LATIN1",
  ].map((setting) => `alter database DB set ${setting};`);

  test("a server's own settings change no rating, page, date, race or backup", async () => {
    const { adminUrl } = await database(ODD_SETTINGS.join(""));
    const usual = world.runtime;
    world.runtime = await createRuntime(readSettings({ DATABASE_URL: route(adminUrl), PARLOR_RATE_LIMITS: "off" }));
    onTestFinished(() => world.runtime.close().finally(() => (world.runtime = usual)));
    const { db } = world.runtime;
    await restore(db, backup);

    expect(original.pages).toHaveLength(6);
    expect(await rankingPages(world.api())).toEqual(original.pages);
    const stored = (from) => from.select().from(ratings).orderBy(ratings.userId);
    expect(await stored(db)).toEqual(await stored(usual.db));
    expect(await db.transaction(stored)).toEqual(await stored(usual.db));

    await dump(db, join(folder, "odd.parlor"));
    const copy = await open((await database()).adminUrl);
    await restore(copy, join(folder, "odd.parlor"));
    expect(await contents(copy)).toEqual(original.contents);

    const touch = (on) =>
      on
        .update(users)
        .set({ seenAt: sql`clock_timestamp()` })
        .where(sql`id = 1 and pg_sleep(0.01) is not null`);
    await Promise.all(Array.from({ length: 12 }, (_, turn) => (turn % 2 ? touch(db) : db.transaction(touch))));
    const seated = original.players.slice(0, 2).map(({ me }) => world.as(me));
    await Promise.all([playRated(seated), playRated(seated), playRated(seated)]);

    expect(await asAdmin(route(adminUrl), "show extra_float_digits")).toEqual([{ extra_float_digits: "0" }]);
  });

  const OWNER = "alter database DB owner to tenant;";
  const OTHER_APP = `${DRIZZLE_JOURNAL} ${foreignRow(1)} ${foreignRow(2)} ${foreignRow(9999999999999)}`;
  test.each([
    { what: "an owner", setUp: OWNER, schema: "public", journal: "drizzle.__drizzle_migrations" },
    { what: "a role with its own schema", setUp: "create schema authorization tenant", schema: "tenant" },
    {
      what: "a role without CREATE on the database",
      setUp: "grant create on schema public to tenant",
      schema: "public",
    },
    { what: "a schema to be made", setUp: OWNER, query: "?schema=My%20%22Games'%5C", schema: `My "Games'\\` },
    {
      what: "a search path to be made",
      setUp: `${OWNER} alter database DB set search_path = "Games"`,
      schema: "Games",
    },
    { what: "another Drizzle app", setUp: OWNER + OTHER_APP, schema: "public" },
    {
      what: "a schema beside another app's users",
      setUp: `${OWNER} ${OTHER_APP} create table users (id uuid)`,
      query: "?schema=games",
      schema: "games",
    },
  ])("$what: migrates once, restores, backs up, and refuses a newer version's", async (given) => {
    const { setUp, query = "", schema, journal = `"${schema.replaceAll('"', '""')}".parlor_migrations` } = given;
    const { adminUrl, url } = await database(setUp);
    const [db] = await Promise.all([1, 2, 3].map(() => open(route(url + query))));
    await restore(db, backup);
    expect(await contents(db)).toEqual(original.contents);
    expect(await dump(db, join(folder, "again.parlor"))).toBe(
      await dump(world.runtime.db, join(folder, "usual.parlor")),
    );
    expect(await asAdmin(adminUrl, "select schemaname from pg_tables where tablename = 'matches'")).toEqual([
      { schemaname: schema },
    ]);
    expect(await asAdmin(adminUrl, `select from ${journal}`)).toHaveLength(readMigrationFiles(MIGRATIONS).length);
    if (setUp.includes(OTHER_APP))
      expect(await asAdmin(adminUrl, "select from drizzle.__drizzle_migrations")).toHaveLength(3);

    await asAdmin(adminUrl, `insert into ${journal} (hash, created_at) values ('next', 9999999999999)`);
    await expect(open(route(url + query))).rejects.toThrow("last used by a newer Parlor");
  });
});

test.each([
  { setUp: "", query: "", remedy: /GRANT USAGE, CREATE ON SCHEMA public TO tenant;/ },
  {
    setUp: "revoke all on schema public from public",
    query: "",
    remedy: /GRANT USAGE, CREATE ON SCHEMA public TO tenant;/,
  },
  { setUp: "create schema games", query: "?schema=games", remedy: /GRANT USAGE, CREATE ON SCHEMA games TO tenant;/ },
  { setUp: "", query: "?schema=Games", remedy: /CREATE SCHEMA "Games" AUTHORIZATION tenant;/ },
])("a role that lacks a right is told $remedy, which is enough", async ({ setUp, query, remedy }) => {
  const { adminUrl, url } = await database(setUp);
  const { message } = await open(url + query).catch((error) => error);
  expect(message).toMatch(remedy);
  await asAdmin(adminUrl, remedy.exec(message)[0]);
  expect(await (await open(url + query)).$count(users)).toBe(0);
});

test("another app's table of the same name is named, and nothing is left behind", async () => {
  const { adminUrl } = await database("create table users (id uuid)");
  await expect(open(adminUrl)).rejects.toThrow(/"users" already exists.*\?schema=parlor/);
  expect(await asAdmin(adminUrl, "select tablename from pg_tables where schemaname in ('public', 'drizzle')")).toEqual([
    { tablename: "users" },
  ]);
});

/** Version 0.1.0 migrates with Drizzle's own migrator. */
async function migratedByDrizzle(setUp) {
  const { adminUrl } = await database(setUp);
  const client = postgres(adminUrl, { max: 1, onnotice: () => undefined });
  await migrate(drizzle(client), MIGRATIONS);
  await client`insert into users (name, name_key, kind) values ('Asha', 'ASHA', 'member')`;
  await client.end();
  return adminUrl;
}

test.each([
  { what: "alone", before: "", after: "" },
  { what: "after another app", before: DRIZZLE_JOURNAL + foreignRow(1), after: "" },
  { what: "before its role got a schema", before: "", after: "create schema authorization parlor" },
])("a database that Drizzle's migrator made $what keeps its tables and its journal", async ({ before, after }) => {
  const url = await migratedByDrizzle(before);
  await asAdmin(url, after);
  expect(await (await open(url)).$count(users)).toBe(1);
  expect(await asAdmin(url, "select from pg_tables where tablename = 'parlor_migrations'")).toHaveLength(0);
});

test("the manual's statement parts Parlor's journal from that of an app that came later", async () => {
  const url = await migratedByDrizzle();
  await asAdmin(url, foreignRow(5));
  await expect(open(url)).rejects.toThrow(/another Drizzle app.*"Roles and schemas"/);
  const manual = readFileSync(new URL("../docs/hosting.md", import.meta.url), "utf8");
  await asAdmin(
    url,
    /```sql\n([^`]*)/.exec(manual)[1].replace("THEIR_IDS", "select max(id) from drizzle.__drizzle_migrations"),
  );
  expect(await (await open(url)).$count(users)).toBe(1);
});

test("sites in two schemas of one database do not hear each other", async () => {
  const { adminUrl } = await database();
  const heard = [];
  const notifiers = [];
  for (const schema of ["public", "club"]) {
    const { notifier, close } = await openDatabase({ url: `${adminUrl}?schema=${schema}` }, console.error);
    onTestFinished(close);
    await notifier.listen("parlor", (payload) => heard.push(`${schema} heard ${payload}`));
    notifiers.push([schema, notifier]);
  }
  for (const [schema, notifier] of notifiers) await notifier.notify("parlor", schema);
  await expect.poll(() => heard.toSorted()).toEqual(["club heard club", "public heard public"]);
});

test("a setting that the pooler refuses is named", async () => {
  const url = pooler.before(`${(await database()).adminUrl}?statement_timeout=5000`);
  await expect(open(url)).rejects.toThrow(/statement_timeout.*The pooler refuses that parameter/);
});

test("a direct URL that leads nowhere is named", async () => {
  const { adminUrl } = await database();
  await expect(openDatabase({ url: adminUrl, directUrl: `${adminUrl}_typo` }, console.error)).rejects.toThrow(
    /^Cannot use the database at DATABASE_DIRECT_URL \(database .* does not exist/,
  );
});

test("behind a pooler, a process says once that LISTEN hears nothing, unless it has a direct URL or a session", async () => {
  const { adminUrl } = await database();
  const sessions = await startPgBouncer(inject("postgres"), "session");
  onTestFinished(() => sessions.stop());
  const start = async (env) => {
    const site = await startParlor(env);
    onTestFinished(() => site.stop());
    return site;
  };
  const DATABASE_URL = pooler.before(adminUrl);
  const hearing = await Promise.all([
    start({ DATABASE_URL, DATABASE_DIRECT_URL: adminUrl }),
    start({ DATABASE_URL: sessions.before(adminUrl) }),
  ]);
  const deaf = await start({ DATABASE_URL });

  // No poll makes up for a lost signal of the lobby list.
  const lists = hearing.map(() => []);
  for (const [index, { url }] of hearing.entries())
    overSocket(url, "").lobby.watchList.subscribe(undefined, { onData: (list) => lists[index].push(list.length) });
  await expect.poll(() => deaf.output.stderr).toMatch(/LISTEN hears nothing.*DATABASE_DIRECT_URL/);
  await overHttp(deaf.url, await newAccount(deaf.url, "Asha")).lobby.create.mutate({ mode: "snakes", seats: 2 });
  await expect
    .poll(() => lists.map((lengths) => [lengths[0], lengths.at(-1)]))
    .toEqual([
      [0, 1],
      [0, 1],
    ]);

  const lines = ({ output }) => output.stderr.split("\n").filter(Boolean).length;
  expect([...hearing, deaf].map(lines)).toEqual([0, 0, 1]);
});
