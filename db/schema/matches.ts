import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  timestamp,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { users } from "./accounts";
import type { LoggedInput, MatchOutcome, Notice } from "./documents";
import { lobbies } from "./lobbies";

export const matches = pgTable(
  "matches",
  {
    id: text().primaryKey(),
    mode: text().notNull(),
    rulesVersion: integer().notNull(),
    options: jsonb().notNull(),
    lobbyId: text().references(() => lobbies.id),
    isPrivate: boolean().notNull(),
    seed: text().notNull(),
    state: jsonb().notNull(),
    /** The number of the last log row. */
    version: integer().notNull(),
    /** Guards every commit. It also rises when a player opens the match, which is not logged. */
    revision: integer().notNull(),
    status: text({ enum: ["playing", "paused", "finished"] }).notNull(),
    /** Seats that have not opened the match since it began or was resumed. */
    absent: jsonb().$type<number[]>().notNull(),
    /** Seats that want to pause the match, or to resume it. */
    agreed: jsonb().$type<number[]>().notNull(),
    /** Game time at the last commit. */
    clockMs: bigint({ mode: "number" }).notNull(),
    /** Site time of the last commit, or null while game time stands still. The next three are site times too. */
    runningSince: bigint({ mode: "number" }),
    startedAt: bigint({ mode: "number" }).notNull(),
    lastPausedAt: bigint({ mode: "number" }),
    wakeAt: bigint({ mode: "number" }),
    outcome: jsonb().$type<MatchOutcome>(),
    createdAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    index("matches_due")
      .on(table.wakeAt)
      .where(sql`wake_at is not null`),
  ],
);

export const matchSeats = pgTable(
  "match_seats",
  {
    matchId: text()
      .notNull()
      .references(() => matches.id),
    seat: integer().notNull(),
    userId: integer()
      .notNull()
      .references(() => users.id),
    lastSeq: integer().notNull().default(0),
    unfinished: boolean().notNull().default(true),
  },
  (table) => [
    primaryKey({ columns: [table.matchId, table.seat] }),
    index("match_seats_unfinished")
      .on(table.userId)
      .where(sql`unfinished`),
  ],
);

export const matchLog = pgTable(
  "match_log",
  {
    matchId: text()
      .notNull()
      .references(() => matches.id),
    version: integer().notNull(),
    /** Game time. */
    at: bigint({ mode: "number" }).notNull(),
    /** With `seq`, set for an action only. */
    seat: integer(),
    seq: integer(),
    input: jsonb().$type<LoggedInput>().notNull(),
    events: jsonb().$type<unknown[]>().notNull(),
    notices: jsonb().$type<Notice[]>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.matchId, table.version] }),
    uniqueIndex("match_log_by_seq")
      .on(table.matchId, table.seat, table.seq)
      .where(sql`seq is not null`),
  ],
);

/** A save names a match and is no copy of it, so loading cannot take moves back. */
export const saves = pgTable(
  "saves",
  {
    userId: integer()
      .notNull()
      .references(() => users.id),
    mode: text().notNull(),
    matchId: text()
      .notNull()
      .references(() => matches.id),
  },
  (table) => [primaryKey({ columns: [table.userId, table.mode] })],
);
