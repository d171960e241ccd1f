import { integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { toUser } from "./accounts";
import { toMatch } from "./matches";

/** A save names a match and is no copy of it, so loading cannot take moves back. */
export const saves = pgTable(
  "saves",
  {
    userId: integer().notNull().references(toUser),
    mode: text().notNull(),
    matchId: text().notNull().references(toMatch),
  },
  (table) => [primaryKey({ columns: [table.userId, table.mode] })],
);
