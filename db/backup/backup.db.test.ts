import { sql } from "drizzle-orm";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { readSettings } from "@/server/base/settings";
import { createRuntime } from "@/server/main";
import { freshDatabase, onPostgres } from "@/test/database";
import { act, begin, finish, useWorld } from "@/test/world";
import { users } from "../schema";
import { dump } from "./dump";
import { readBackup } from "./file";
import { checkBackup, restore } from "./restore";
import { automaticBackups, backUpIfDue } from "./rotate";
import { TABLES } from "./tables";

const world = useWorld();
const folder = mkdtempSync(join(tmpdir(), "parlor-backup-"));
const file = join(folder, "site.parlor");
afterAll(() => rmSync(folder, { recursive: true }));

async function open(env) {
  const runtime = await createRuntime(readSettings(env));
  onTestFinished(() => runtime.close());
  return runtime;
}

async function contents(db) {
  const tables = TABLES.filter((name) => name !== "site_clock");
  const read = (name) => db.execute(sql`select to_jsonb(t)::text as row from ${sql.identifier(name)} t order by 1`);
  return Object.fromEntries(
    await Promise.all(tables.map(async (name) => [name, (await read(name)).map(({ row }) => row)])),
  );
}

let seated, inPlay;
beforeAll(async () => {
  seated = [await world.player("Zoë O'Neil"), await world.player("李 2")];
  const over = await world.match(seated, "sudoku-turns");
  await seated[0].chat.send({ id: over.lobbyId, text: 'Tab\\t, "quote", \\N and 😀' });
  await finish(seated, over.id);
  inPlay = (await world.match(seated, "snakes", { options: { turnSeconds: 600 } })).id;
  await begin(seated, inPlay);
  await dump(world.runtime.db, file);
});

test("a backup can be read by its owner only", () => expect(statSync(file).mode & 0o777).toBe(0o600));

test.runIf(onPostgres)(
  "a site goes from PostgreSQL to the embedded database and back whole, and its match plays on in both",
  async () => {
    const original = world.runtime;
    onTestFinished(() => void (world.runtime = original));
    let source = file;
    for (const [turn, env] of [{ PARLOR_DATA_DIR: join(folder, "embedded") }, await freshDatabase()].entries()) {
      const before = await contents(world.runtime.db);
      world.runtime = await open(env);
      await restore(world.runtime.db, source);
      expect(await contents(world.runtime.db)).toEqual(before);
      expect((await act(world.as(seated[1 - turn].me), inPlay, { type: "roll" })).version).toBe(2 + turn);
      expect((await world.player()).id).toBe(3 + turn);
      await dump(world.runtime.db, (source = join(folder, `${turn}.parlor`)));
    }
  },
);

test("a backup made while moves are being committed is of one moment", async () => {
  const player = await world.player();
  const { id } = await player.match.start({ mode: "2048-solo", options: { level: "easy" } });
  let dumping = true;
  const playing = (async () => {
    for (let seq = 1; dumping; seq++)
      await player.match.act({ id, seat: 0, seq, action: { type: "slide", direction: "left" } });
  })();
  await dump(world.runtime.db, join(folder, "busy.parlor")).finally(() => (dumping = false));
  await playing;
  const { db } = await open(await freshDatabase());
  await restore(db, join(folder, "busy.parlor"));
  const [{ version, logged }] = await db.execute(
    sql`select version, (select max(version) from match_log where match_id = id) as logged from matches where id = ${id}`,
  );
  expect(logged).toBe(version);
});

test("rows are written, changed and deleted while a backup is read, and it holds them as they were", async () => {
  const { db } = await open(await freshDatabase());
  const run = (statement) => db.execute(sql.raw(statement));
  const addUsers = (prefix, count) =>
    run(
      `insert into users (name, name_key, kind) select '${prefix}' || n, '${prefix}' || n, 'guest' from generate_series(1, ${count}) n`,
    );
  await addUsers("Early ", 10_000);
  const before = (await run("select row_to_json(t)::text as line from users t order by id")).map(({ line }) =>
    JSON.parse(line),
  );

  let [read, rounds, changing] = [0, 0, null];
  async function change() {
    for (; read < before.length; rounds++) {
      await run(`update users set name = name || '!' where id % 50 in (0, ${rounds % 50})`);
      await run(`delete from users where id % 70 = ${rounds % 70}`);
      await run("vacuum users");
      await addUsers(`Late ${rounds} `, 100);
      await db
        .transaction((tx) =>
          tx
            .delete(users)
            .where(sql`id % 90 = 1`)
            .then(() => tx.rollback()),
        )
        .catch(() => null);
    }
  }
  const path = join(folder, "moving.parlor");
  await dump(db, path, { onProgress: (rows) => ((read = rows), (changing ??= change())) });
  await changing;

  const held = [];
  for await (const { table, rows } of readBackup(path)) if (table === "users") held.push(...JSON.parse(rows));
  expect(held.sort((a, b) => a.id - b.id)).toEqual(before);
  // The embedded database's one connection was free between the reads, and nothing is left behind in it.
  if (!onPostgres) expect(rounds).toBeGreaterThan(1);
  expect(await run("select from pg_trigger where tgname = 'snapshot'")).toHaveLength(0);
});

test("two backups at once are both whole, and one that is given up leaves no file", async () => {
  const { db } = world.runtime;
  const paths = ["one", "two"].map((name) => join(folder, `${name}.parlor`));
  const counts = await Promise.all(paths.map((path) => dump(db, path)));
  await Promise.all(paths.map(checkBackup));
  expect(counts[0]).toBe(counts[1]);
  await expect(dump(db, join(folder, "given-up"), { signal: AbortSignal.abort() })).rejects.toThrow("aborted");
  expect(readdirSync(folder).filter((name) => name.startsWith("given-up"))).toEqual([]);
});

test("a bad file, or a target that has players, is refused with nothing changed", async () => {
  const whole = readFileSync(file);
  const text = gunzipSync(whole).toString();
  const { db } = await open(await freshDatabase());
  const empty = await contents(db);
  const bad = join(folder, "bad.parlor");
  for (const [bytes, message] of [
    [whole.subarray(0, whole.length / 2), "cut short or damaged"],
    [whole.subarray(0, -3), "cut short or damaged"],
    [gzipSync(text.slice(0, text.lastIndexOf('{"sha256"'))), "cut short or damaged"],
    [gzipSync(text.replace("O'Neil", "O'Neal")), "cut short or damaged"],
    [gzipSync(text.replace('"version":1', '"version":2')), "made by a newer Parlor"],
    [gzipSync("Hello"), "not a Parlor backup"],
    ["Not even gzip", "not a Parlor backup"],
    ["", "cut short or damaged"],
  ]) {
    writeFileSync(bad, bytes);
    await expect(checkBackup(bad)).rejects.toThrow(message);
    await expect(restore(db, bad)).rejects.toThrow(message);
    expect(await contents(db)).toEqual(empty);
  }
  await db.insert(users).values({ name: "First", nameKey: "FIRST", kind: "member" });
  const inUse = await contents(db);
  await expect(restore(db, file)).rejects.toThrow("already has players");
  expect(await contents(db)).toEqual(inUse);
});

test("a database that a newer Parlor has migrated is refused", async () => {
  const env = await freshDatabase();
  const runtime = await createRuntime(readSettings(env));
  await runtime.db.execute(
    sql`insert into drizzle.__drizzle_migrations (hash, created_at) values ('next', 9999999999999)`,
  );
  await runtime.close();
  await expect(open(env)).rejects.toThrow(/^The database was last used by a newer Parlor/);
});

test.runIf(!onPostgres)("automatic backups come hourly, only after a change, and the newest six are kept", async () => {
  const { settings, clock } = world.runtime;
  const kept = () => automaticBackups(settings.dataDir);
  async function anHourLater() {
    const then = new Date(Date.now() - 3_601_000);
    for (const path of await kept()) utimesSync(path, then, then);
    await backUpIfDue(world.runtime.db, settings.dataDir);
  }
  await backUpIfDue(world.runtime.db, settings.dataDir);
  const [first] = await kept();
  await clock.tick();
  await world.runtime.close();
  world.runtime = await createRuntime(settings);
  await anHourLater();
  expect(await kept()).toEqual([first]);

  const older = [1, 2, 3, 4, 5].map((day) => first.replace(/\d{8}T/, `2020010${day}T`));
  for (const path of older) writeFileSync(path, "");
  await act(world.as(seated[1].me), inPlay, { type: "roll" });
  utimesSync(first, new Date(), new Date());
  await backUpIfDue(world.runtime.db, settings.dataDir);
  expect(await kept()).toHaveLength(6);
  await anHourLater();
  expect([(await kept()).length, existsSync(older[0]), existsSync(first)]).toEqual([6, false, true]);
});
