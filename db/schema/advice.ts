import { bigint, doublePrecision, integer, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { toMatch } from "./matches";

export const reviews = pgTable(
  "reviews",
  {
    matchId: text().notNull().references(toMatch),
    seat: integer().notNull(),
    /** From 0 to 1. */
    progress: doublePrecision().notNull(),
    /** Site time of the last progress. A review that has made none for a while is taken over. */
    workedAt: bigint({ mode: "number" }).notNull(),
    result: jsonb(),
  },
  (table) => [primaryKey({ columns: [table.matchId, table.seat] })],
);
