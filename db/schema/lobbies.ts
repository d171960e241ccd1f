import { sql } from "drizzle-orm";
import { bigint, boolean, index, integer, jsonb, pgTable, primaryKey, text, timestamp } from "drizzle-orm/pg-core";
import { users } from "./accounts";

export const lobbies = pgTable(
  "lobbies",
  {
    id: text().primaryKey(),
    mode: text().notNull(),
    options: jsonb().notNull(),
    seats: integer().notNull(),
    visibility: text({ enum: ["public", "link"] }).notNull(),
    /** `starting` lasts from the last player's yes until the match is dealt, so that a crash in between loses nothing. */
    status: text({ enum: ["open", "starting", "started", "closed"] }).notNull(),
    /** The latest match. */
    matchId: text(),
    matchCount: integer().notNull().default(0),
    messageCount: integer().notNull().default(0),
    createdAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    index("lobbies_waiting")
      .on(table.createdAt)
      .where(sql`status in ('open', 'starting')`),
  ],
);

export const lobbyMembers = pgTable(
  "lobby_members",
  {
    lobbyId: text()
      .notNull()
      .references(() => lobbies.id),
    userId: integer()
      .notNull()
      .references(() => users.id),
    /** Rises in the order of joining. */
    position: integer().notNull(),
    /** Site time. */
    seenAt: bigint({ mode: "number" }).notNull(),
    wantsRematch: boolean().notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.lobbyId, table.userId] }), index("lobby_members_by_user").on(table.userId)],
);

export const chatMessages = pgTable(
  "chat_messages",
  {
    lobbyId: text()
      .notNull()
      .references(() => lobbies.id),
    /** 1, 2, 3 within the lobby, in commit order. */
    number: integer().notNull(),
    userId: integer()
      .notNull()
      .references(() => users.id),
    text: text().notNull(),
    sentAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.lobbyId, table.number] })],
);
