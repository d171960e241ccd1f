import { index, integer, pgTable, primaryKey, text, timestamp } from "drizzle-orm/pg-core";
import { toUser } from "./accounts";

export const blocks = pgTable(
  "blocks",
  {
    userId: integer().notNull().references(toUser),
    blockedId: integer().notNull().references(toUser),
  },
  (table) => [primaryKey({ columns: [table.userId, table.blockedId] }), index("blocks_by_blocked").on(table.blockedId)],
);

/** Open reports only: an admin who has dealt with one deletes it. */
export const reports = pgTable("reports", {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  reporterId: integer().notNull().references(toUser),
  userId: integer().notNull().references(toUser),
  reason: text().notNull(),
  /** The chat message that was reported, as the server holds it. */
  message: text(),
  createdAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
});
