import { sql } from "drizzle-orm";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { freshDatabase, onPostgres } from "@/test/database";
import { openDatabase } from "../connect";

describe.skipIf(onPostgres)("left to itself, the embedded database", () => {
  let folder, database;
  const run = (statement) => database.db.execute(sql.raw(statement));
  const value = async (query) => Object.values((await run(query))[0])[0];
  const vacuums = (table) => value(`select pg_stat_get_vacuum_count((${table})::regclass)::int`);
  const hasStatistics = (table) => value(`select count(*) > 0 from pg_stats where tablename = '${table}'`);
  beforeAll(async () => {
    folder = (await freshDatabase()).PARLOR_DATA_DIR;
    database = await openDatabase({ folder }, console.error);
  });
  afterAll(() => database.close());

  test("keeps its log short", async () => {
    for (let files = 0; files < 8; files++) await run("select pg_logical_emit_message(true, '', ''), pg_switch_wal()");
    const logFiles = () => readdirSync(join(folder, "database", "pg_wal")).filter((name) => name.length === 24);
    await expect.poll(() => logFiles().length).toBeLessThanOrEqual(3);
  });

  test("gathers statistics, and uses the room of dead rows again", async () => {
    await run("create table churn as select n, repeat('x', 300) as filling from generate_series(1, 2000) n");
    await expect.poll(() => hasStatistics("churn")).toBe(true);
    const size = await value("select pg_relation_size('churn')::int");
    for (let round = 1; round <= 4; round++) {
      await run("update churn set n = n + 1");
      await expect.poll(() => vacuums("'churn'")).toBe(round);
    }
    expect(await value("select pg_relation_size('churn')::int")).toBeLessThan(2.5 * size);
  });

  test("vacuums the values that are stored apart from their row", async () => {
    await run("create table wide (state text); alter table wide alter state set storage external");
    await run("insert into wide select repeat('x', 100000) from generate_series(1, 30); delete from wide");
    await expect.poll(() => vacuums("select reltoastrelid from pg_class where relname = 'wide'")).toBe(1);
  });

  test("catches up as it opens, with no counts to go by", async () => {
    await run("create table neglected as select n from generate_series(1, 50000) n");
    await database.close();
    database = await openDatabase({ folder }, console.error);
    expect(await hasStatistics("neglected")).toBe(true);
    expect(await vacuums("'neglected'")).toBe(1);
  });
});
