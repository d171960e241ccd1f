import { index, integer, jsonb, pgTable, text, timestamp } from "drizzle-orm/pg-core";
import { toUser } from "./accounts";

/** What a player has made for a mode, such as a board. A match holds a copy, so editing one changes no match. */
export const designs = pgTable(
  "designs",
  {
    id: text().primaryKey(),
    userId: integer().notNull().references(toUser),
    mode: text().notNull(),
    name: text().notNull(),
    data: jsonb().notNull(),
    savedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index("designs_by_user").on(table.userId)],
);
