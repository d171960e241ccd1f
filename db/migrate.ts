import { readMigrationFiles, type MigrationMeta } from "drizzle-orm/migrator";
import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import type { Sql } from "postgres";
import { packageFile } from "./files";

/** "parlor" in ASCII. */
const MIGRATION_LOCK = 0x7061726c6f72;

const FOLDER = { migrationsFolder: packageFile("db", "migrations") };

export class NewerDatabase extends Error {
  constructor() {
    super("The database was last used by a newer Parlor. Upgrade this one, or restore a backup made by this version.");
  }
}

/** Oldest first. */
export function migrations(): MigrationMeta[] {
  return readMigrationFiles(FOLDER);
}

/** `client` must have a single connection, since the lock belongs to the connection. */
export async function applyMigrations(client: Sql): Promise<void> {
  await client`select pg_advisory_lock(${MIGRATION_LOCK})`;
  await migrate(drizzle(client), FOLDER);
  const [{ applied }] = await client<
    [{ applied: number }]
  >`select count(*)::int as applied from drizzle.__drizzle_migrations`;
  await client`select pg_advisory_unlock(${MIGRATION_LOCK})`;
  if (applied > migrations().length) throw new NewerDatabase();
}
