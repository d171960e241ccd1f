import { sql } from "drizzle-orm";
import type { MigrationMeta } from "drizzle-orm/migrator";
import type { Db } from "../connect";
import { migrations } from "../migrate";
import { users } from "../schema";
import { BadBackup, readBackup, type Header } from "./file";
import { TABLES } from "./tables";

/** Reads a backup to its end, and throws if it is not whole or this Parlor cannot take it. */
export async function checkBackup(path: string): Promise<Header> {
  let header: Header | undefined;
  for await (const part of readBackup(path)) if ("migrations" in part) header = part;
  if (!header || header.migrations > migrations().length)
    throw new BadBackup("The backup was made by a newer Parlor. Upgrade this one first.");
  return header;
}

async function run(tx: Db, steps: MigrationMeta[]): Promise<void> {
  for (const statement of steps.flatMap((step) => step.sql)) await tx.execute(sql.raw(statement));
}

async function continueSequences(tx: Db): Promise<void> {
  const counted = await tx.execute<{ name: string; field: string }>(
    sql`select table_name as name, column_name as field from information_schema.columns
      where table_schema = current_schema() and is_identity = 'YES' and table_name in ${TABLES}`,
  );
  for (const { name, field } of counted) {
    await tx.execute(
      sql`select setval(pg_get_serial_sequence(${name}, ${field}), max(${sql.identifier(field)})) from ${sql.identifier(name)}`,
    );
  }
}

/**
 * Loads a backup into a database that has no players, all or nothing. The tables are made again as the backup knew them
 * and migrated once they are full, so an old backup goes through the same migrations as an old database.
 */
export async function restore(db: Db, path: string, onProgress?: (rows: number) => void): Promise<number> {
  const known = migrations();
  const tables = sql.join(
    TABLES.map((table) => sql.identifier(table)),
    sql`, `,
  );
  return db.transaction(async (tx) => {
    await tx.execute(sql`lock table ${users} in exclusive mode`);
    if ((await tx.$count(users)) > 0)
      throw new Error("The database already has players, so nothing was restored. Restore into an empty one.");
    await tx.execute(sql`drop table ${tables}`);
    let [count, applied] = [0, 0];
    for await (const part of readBackup(path)) {
      if ("migrations" in part) {
        applied = part.migrations;
        await run(tx, known.slice(0, applied));
        continue;
      }
      const table = sql.identifier(part.table);
      const inserted = await tx.execute(
        sql`insert into ${table} overriding system value select * from json_populate_recordset(null::${table}, ${part.rows}::json)`,
      );
      count += inserted.count;
      onProgress?.(count);
    }
    await continueSequences(tx);
    await run(tx, known.slice(applied));
    await tx.execute(sql`analyze ${tables}`);
    return count;
  });
}
