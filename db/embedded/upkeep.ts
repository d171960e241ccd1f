/*
 * PGlite has no checkpointer and no autovacuum, so this does their work. Moves wait for each statement, so each comes
 * often enough to be small: a checkpoint writes at most the shared buffers, and a vacuum reads only changed pages.
 */
import { setTimeout as sleep } from "node:timers/promises";
import type { Sql } from "postgres";
import { isOutage } from "../outage";

const LOOK_MS = 500;

/** Between two statements, for the queries that have waited. */
const REST_MS = 50;

/** So much of the log is replayed after a kill, and half a second's worth more. */
const CHECKPOINT_BYTES = 4 * 2 ** 20;

/** Reading the tables' counts takes milliseconds, so it waits until so much has been logged. */
const COUNT_BYTES = 2 ** 18;

/**
 * The statements that are due. PGlite's counts start from zero each time it opens, so every table of some size is
 * vacuumed once, and one that has doubled is analyzed. Vacuuming by age keeps transactions' numbers from wrapping around.
 */
async function dueStatements(client: Sql): Promise<string[]> {
  const tables = await client<{ name: string; vacuum: boolean; analyze: boolean }[]>`
    select * from (
      select oid::regclass::text as name,
        pg_stat_get_dead_tuples(oid) > 1000 + reltuples / 50
          or pg_stat_get_ins_since_vacuum(oid) > 10000
          or (pg_stat_get_vacuum_count(oid) = 0 and pg_relation_size(oid) > 1000000)
          or age(relfrozenxid) > 1000000 as vacuum,
        relkind = 'r' and relnamespace = 'public'::regnamespace and (
          pg_stat_get_mod_since_analyze(oid) > 500 + reltuples / 10
          or pg_relation_size(oid) > 2 * (relpages + 4) * 8192::bigint
        ) as analyze
      from pg_class where relkind in ('r', 't') and relpersistence = 'p'
    ) as due where due.vacuum or due.analyze`;
  return tables.flatMap(({ name, vacuum, analyze }) => [
    ...(vacuum ? [`vacuum (process_toast false) ${name}`] : []),
    ...(analyze ? [`analyze ${name}`] : []),
  ]);
}

/** Checkpoints if that is due, and brings the counts up to date. Resolves to the position of the log, in bytes. */
async function trimLog(client: Sql): Promise<number> {
  const [{ position, behind }] = await client<[{ position: number; behind: number }]>`
    select pg_stat_force_next_flush(), (pg_current_wal_insert_lsn() - '0/0')::float8 as position,
      (pg_current_wal_insert_lsn() - redo_lsn)::float8 as behind
    from pg_control_checkpoint()`;
  if (behind > CHECKPOINT_BYTES) await client`checkpoint`;
  return position;
}

/** Does all that is due, without a rest. It is for when nobody waits: what a restore or an older Parlor left is large. */
export async function catchUp(client: Sql): Promise<void> {
  for (const statement of await dueStatements(client)) await client.unsafe(statement);
  await trimLog(client);
}

/** The returned function stops it. */
export function startUpkeep(client: Sql, onError: (error: Error) => void): () => void {
  const stopping = new AbortController();
  const rest = (ms: number): Promise<boolean> =>
    sleep(ms, true, { signal: stopping.signal, ref: false }).catch(() => false);
  let countedAt = 0;

  async function look(): Promise<void> {
    const position = await trimLog(client);
    if (Math.abs(position - countedAt) < COUNT_BYTES) return;
    countedAt = position;
    for (const statement of await dueStatements(client)) {
      if (!(await rest(REST_MS))) return;
      await client.unsafe(statement);
    }
  }

  async function loop(): Promise<void> {
    while (await rest(LOOK_MS)) await look().catch((error: Error) => isOutage(error) || onError(error));
  }
  void loop();
  return () => stopping.abort();
}
