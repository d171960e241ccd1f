import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import type { Database } from "../connect";
import { PERSISTENT, QUIET } from "../driver";
import { applyMigrations, NewerDatabase } from "../migrate";

export async function openServer(url: string): Promise<Database> {
  const migrator = postgres(url, { ...QUIET, max: 1, connect_timeout: 10 });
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
  const client = postgres(url, { ...PERSISTENT, query_timeout: 30 });
  return { db: drizzle(client, { casing: "snake_case" }), notifier: client, close: () => client.end({ timeout: 5 }) };
}
