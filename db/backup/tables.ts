import { getTableName, is } from "drizzle-orm";
import { getTableConfig, PgTable } from "drizzle-orm/pg-core";
import * as schema from "../schema";

function withParents(table: PgTable): string[] {
  const parents = getTableConfig(table).foreignKeys.map((key) => key.reference().foreignTable);
  return [...parents.flatMap(withParents), getTableName(table)];
}

/** Every table, each after those that it refers to. */
export const TABLES: readonly string[] = [
  ...new Set(Object.values<unknown>(schema).flatMap((table) => (is(table, PgTable) ? withParents(table) : []))),
];
