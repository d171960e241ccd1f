import postgres from "postgres";

/* Sign-ins run out, and dailies and weekly tables pass. So a replay always takes place on the day of its recording. */

/** Runs in each of Parlor's processes before its own code. The embedded database reads this clock too. */
const preload = (ms) => `
  const now = Date.now;
  Date.now = () => now() + ${ms};
  globalThis.Date = new Proxy(Date, {
    construct: (target, given, made) => Reflect.construct(target, given.length > 0 ? given : [Date.now()], made),
  });`;

/** The settings of a process whose date is moved by `ms`. */
export function movedDate(ms) {
  return { NODE_OPTIONS: `--import=data:text/javascript;base64,${Buffer.from(preload(ms)).toString("base64")}` };
}

const CLOCKS = ["now", "clock_timestamp", "statement_timestamp", "transaction_timestamp", "pg_postmaster_start_time"];

/** Replaces PostgreSQL's functions in this one database. The keywords `current_timestamp` and `current_date` stay true. */
export async function moveDatabaseDate(url, ms) {
  const sql = postgres(url, { max: 1 });
  for (const clock of CLOCKS) {
    await sql.unsafe(`
      alter function pg_catalog.${clock}() rename to true_${clock};
      create function pg_catalog.${clock}() returns timestamptz language sql
        return true_${clock}() + interval '${ms / 1000} seconds'`);
  }
  await sql.end();
}
