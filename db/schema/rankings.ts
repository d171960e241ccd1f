import {
  bigserial,
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  timestamp,
} from "drizzle-orm/pg-core";
import { users } from "./accounts";
import { matches } from "./matches";

/** One row for each seat of each match that was played out. */
export const results = pgTable(
  "results",
  {
    id: bigserial({ mode: "number" }).notNull(),
    matchId: text()
      .notNull()
      .references(() => matches.id),
    seat: integer().notNull(),
    userId: integer()
      .notNull()
      .references(() => users.id),
    mode: text().notNull(),
    ranked: boolean().notNull(),
    place: integer().notNull(),
    won: boolean().notNull(),
    score: doublePrecision().notNull(),
    ratingBefore: doublePrecision(),
    ratingAfter: doublePrecision(),
    figures: jsonb().$type<Record<string, number>>().notNull(),
    finishedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    primaryKey({ columns: [table.matchId, table.seat] }),
    index("results_by_user").on(table.userId, table.id),
  ],
);

export const ratings = pgTable(
  "ratings",
  {
    userId: integer()
      .notNull()
      .references(() => users.id),
    mode: text().notNull(),
    rating: doublePrecision().notNull(),
    deviation: doublePrecision().notNull(),
    volatility: doublePrecision().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.mode] })],
);

/** Every board sorts by `sortKey`, `tiebreak` and `id`, all rising, so that one index pages them all. */
export const rankingEntries = pgTable(
  "ranking_entries",
  {
    id: bigserial({ mode: "number" }).primaryKey(),
    board: text().notNull(),
    userId: integer()
      .notNull()
      .references(() => users.id),
    matchId: text()
      .notNull()
      .references(() => matches.id),
    value: doublePrecision().notNull(),
    /** The value, negated where high is good. */
    sortKey: doublePrecision().notNull(),
    tiebreak: doublePrecision().notNull(),
    achievedAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    index("ranking_entries_in_order").on(table.board, table.sortKey, table.tiebreak, table.id),
    index("ranking_entries_by_user").on(table.userId, table.board, table.sortKey, table.tiebreak, table.id),
  ],
);
