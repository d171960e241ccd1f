/*
 * The embedded database has one connection, so a transaction that read everything would hold up every move. This reads
 * one moment in many short statements. A row is of that moment if an earlier transaction wrote it. Until the end,
 * triggers keep a copy of each such row that is changed or deleted, with its place in the table. So at any time the
 * moment's rows on some pages are the old rows that are still there, and the copies of those that were.
 */
import { sql } from "drizzle-orm";
import { setTimeout as sleep } from "node:timers/promises";
import type { Db } from "../connect";
import { countPages, pageRanges, TABLES, type Lines } from "./tables";

/** They hold a few hundred moves. */
const PAGES_PER_READ = 8;

/** Of the time that a read took, left free after it: a call that makes many queries would wait for a read before each. */
const REST_SHARE = 0.25;

interface Moment {
  /** A transaction's number. */
  xid: string;
  pages: Record<string, number>;
}

/** Also for what a killed process has left. */
export async function dropSnapshot(db: Db): Promise<void> {
  await db.execute(sql`drop schema if exists snapshot cascade`);
}

/** Transactions' numbers wrap around, so a very old row may seem to lie far in the future. None lies that far. */
function writtenBefore(row: string, xid: string): string {
  return `age('${xid}'::xid) - age(${row}.xmin)::bigint not between 0 and 100000000`;
}

function beginSnapshot(db: Db): Promise<Moment> {
  return db.transaction(async (tx) => {
    await dropSnapshot(tx);
    const [{ xid }] = await tx.execute<{ xid: string }>(sql`select pg_current_xact_id()::xid::text as xid`);
    const statements = [
      `create schema snapshot`,
      `create table snapshot.replaced (source oid, place tid, line text, primary key (source, place))`,
      `create function snapshot.keep() returns trigger language plpgsql as $$ begin
        insert into snapshot.replaced values (tg_relid, old.ctid, row_to_json(old)::text);
        return null;
      end $$`,
      ...TABLES.map(
        (table) => `create trigger snapshot after update or delete on "${table}" for each row
          when (${writtenBefore("old", xid)}) execute function snapshot.keep()`,
      ),
    ];
    await tx.execute(sql.raw(statements.join(";")));
    return { xid, pages: await countPages(tx) };
  });
}

async function* readPages(db: Db, { xid, pages }: Moment): AsyncGenerator<Lines> {
  for (const table of TABLES) {
    for (const [from, to] of pageRanges(pages[table], PAGES_PER_READ)) {
      const began = performance.now();
      const rows = await db.execute<{ line: string }>(
        sql.raw(`select row_to_json(t)::text as line from "${table}" t
            where ctid >= ${from} and ctid < ${to} and ${writtenBefore("t", xid)}
          union all select line from snapshot.replaced
            where source = '"${table}"'::regclass and place >= ${from} and place < ${to}`),
      );
      await sleep((performance.now() - began) * REST_SHARE);
      if (rows.length > 0) yield { table, lines: rows.map(({ line }) => line) };
    }
  }
}

const latest = new WeakMap<Db, Promise<unknown>>();

/** Gives `use` all rows of one moment. A second caller waits for the first. */
export function withSnapshot<Result>(db: Db, use: (all: AsyncIterable<Lines>) => Promise<Result>): Promise<Result> {
  async function run(): Promise<Result> {
    const moment = await beginSnapshot(db);
    // If the database is down, the next backup or start drops it.
    return use(readPages(db, moment)).finally(() => dropSnapshot(db).catch(() => undefined));
  }
  const result = (latest.get(db) ?? Promise.resolve()).then(run, run);
  latest.set(db, result);
  return result;
}
