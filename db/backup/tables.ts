import { getTableName, is, sql } from "drizzle-orm";
import { getTableConfig, PgTable } from "drizzle-orm/pg-core";
import type { Db } from "../connect";
import * as schema from "../schema";

function withParents(table: PgTable): string[] {
  const parents = getTableConfig(table).foreignKeys.map((key) => key.reference().foreignTable);
  return [...parents.flatMap(withParents), getTableName(table)];
}

/**
 * Every table, each after those that it refers to. Lobbies lead, because the column `matches.lobby_id`, which is kept for
 * version 0.1.0 and is not in the schema, still refers to them.
 */
export const TABLES: readonly string[] = [
  ...new Set(
    [schema.lobbies, ...Object.values<unknown>(schema)].flatMap((table) =>
      is(table, PgTable) ? withParents(table) : [],
    ),
  ),
];

/** Some rows of a table, each as JSON. */
export interface Lines {
  table: string;
  lines: string[];
}

/** By table, its size in pages of 8 KiB. */
export async function countPages(db: Db): Promise<Record<string, number>> {
  const sizes = await db.execute<{ name: string; pages: number }>(
    sql`select relname as name, (pg_relation_size(oid) / 8192)::int as pages
      from pg_class where relnamespace = current_schema()::regnamespace and relname in ${TABLES}`,
  );
  return Object.fromEntries(sizes.map(({ name, pages }) => [name, pages]));
}

/** Cuts so many pages into runs. Each is given by the SQL for its first `ctid`, and for the first one after it. */
export function* pageRanges(pages: number, perRange: number): Generator<[from: string, to: string]> {
  for (let page = 0; page < pages; page += perRange) yield [`'(${page},0)'`, `'(${page + perRange},0)'`];
}
