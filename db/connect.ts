import { drizzle, type PostgresJsQueryResultHKT } from "drizzle-orm/postgres-js";
import type { PgDatabase } from "drizzle-orm/pg-core";
import postgres, { type Sql } from "postgres";
import { startEmbedded } from "./embedded/start";
import { applyMigrations, NewerDatabase } from "./migrate";

/**
 * The database or a transaction on it. The embedded database has one connection, so inside a transaction a query
 * that goes around it waits forever: pass the transaction on.
 */
export type Db = PgDatabase<PostgresJsQueryResultHKT>;

/** Builds a statement once for each database or transaction that runs it. */
export function perDatabase<Statement>(build: (db: Db) => Statement): (db: Db) => Statement {
  const built = new WeakMap<Db, Statement>();
  return (db) => {
    const statement = built.get(db) ?? build(db);
    built.set(db, statement);
    return statement;
  };
}

/** `LISTEN` and `NOTIFY`. */
export type Notifier = Pick<Sql, "listen" | "notify">;

export interface Database {
  db: Db;
  /** Null for the embedded database, which serves one process only. */
  notifier: Notifier | null;
  close(): Promise<void>;
}

export type Location = { url: string } | { folder: string };

const quiet = { onnotice: () => undefined };

/** In seconds. The driver's own back-off grows to 20, for which the site would stay down after its database is back. */
const persistent = { ...quiet, connect_timeout: 5, backoff: () => 0.1 + Math.random() / 4 };

async function openServer(url: string): Promise<Database> {
  const migrator = postgres(url, { ...quiet, max: 1, connect_timeout: 10 });
  try {
    await applyMigrations(migrator);
  } catch (cause) {
    if (cause instanceof NewerDatabase) throw cause;
    const root = cause instanceof Error && cause.cause instanceof Error ? cause.cause : cause;
    const reason = root instanceof Error && root.message ? root.message : "no answer";
    throw new Error(`Cannot use the database at DATABASE_URL (${reason}). Check the address and the server.`, {
      cause,
    });
  } finally {
    await migrator.end({ timeout: 1 });
  }
  const client = postgres(url, { ...persistent, query_timeout: 30 });
  return { db: drizzle(client, { casing: "snake_case" }), notifier: client, close: () => client.end({ timeout: 5 }) };
}

async function openEmbedded(folder: string, onCrash: (error: Error) => void): Promise<Database> {
  const embedded = await startEmbedded(folder, onCrash);
  const client = postgres({
    ...persistent,
    path: embedded.socket,
    user: "postgres",
    database: "postgres",
    ssl: false,
    max: 1,
    max_lifetime: null,
  });
  const close = async (): Promise<void> => {
    await client.end({ timeout: 5 });
    await embedded.stop();
  };
  await applyMigrations(client).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { db: drizzle(client, { casing: "snake_case" }), notifier: null, close };
}

/** Connects and migrates. `onCrash` hears when the embedded database dies and is started again. */
export function openDatabase(location: Location, onCrash: (error: Error) => void): Promise<Database> {
  return "url" in location ? openServer(location.url) : openEmbedded(location.folder, onCrash);
}
