import { index, integer, pgTable, primaryKey, text, timestamp } from "drizzle-orm/pg-core";
import { toUser } from "./accounts";

export const chatMessages = pgTable(
  "chat_messages",
  {
    /** The id of what the room belongs to, and what kind of thing that is. */
    room: text().notNull(),
    roomType: text().notNull(),
    /** 1, 2, 3 within the room, in commit order. */
    number: integer().notNull(),
    userId: integer().notNull().references(toUser),
    /** Empty once its author's account is deleted. The row stays, so that its number is not given out again. */
    text: text().notNull(),
    sentAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    primaryKey({ columns: [table.room, table.roomType, table.number] }),
    index("chat_messages_by_sender").on(table.userId, table.sentAt),
  ],
);
