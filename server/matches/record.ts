import { asc, eq, inArray, sql, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { matches, matchSeats, users, type matchLog } from "@/db/schema";
import type { Seat } from "@/games/contract";
import type { Player } from "../accounts/player";
import { refused } from "../errors";

export interface SeatRecord {
  userId: number;
  name: string;
  lastSeq: number;
}

/** A match as stored, secrets included. Only a `Snapshot` made from it may leave the server. */
export type MatchRecord = typeof matches.$inferSelect & { seats: SeatRecord[] };

export type LogRow = typeof matchLog.$inferSelect;

export interface Commit {
  match: MatchRecord;
  row: LogRow;
}

/** One statement, so that each match and its seats are of the same moment. */
function selectMatches(db: Db, where: SQL): Promise<MatchRecord[]> {
  const seat = sql`json_build_object('userId', ${users.id}, 'name', ${users.name}, 'lastSeq', ${matchSeats.lastSeq})`;
  return db
    .select({ match: matches, seats: sql<SeatRecord[]>`json_agg(${seat} order by ${matchSeats.seat})` })
    .from(matches)
    .innerJoin(matchSeats, eq(matchSeats.matchId, matches.id))
    .innerJoin(users, eq(users.id, matchSeats.userId))
    .where(where)
    .groupBy(matches.id)
    .orderBy(asc(matches.createdAt))
    .then((rows) => rows.map(({ match, seats }) => ({ ...match, seats })));
}

export async function loadMatch(db: Db, id: string): Promise<MatchRecord> {
  const match = (await selectMatches(db, eq(matches.id, id))).at(0);
  if (!match) throw refused("unknown-match");
  return match;
}

/** Oldest first. */
export async function loadMatches(db: Db, ids: string[]): Promise<MatchRecord[]> {
  return ids.length === 0 ? [] : selectMatches(db, inArray(matches.id, ids));
}

export function seatsOf(match: MatchRecord, player: Player | null): Seat[] {
  return match.seats.flatMap(({ userId }, seat) => (userId === player?.id ? [seat] : []));
}

export function maySee(match: MatchRecord, player: Player | null): boolean {
  return !match.isPrivate || seatsOf(match, player).length > 0;
}

/** The player's seats, of which there must be at least one; `seat`, if given, among them. */
export function requireSeats(match: MatchRecord, player: Player, seat?: Seat): Seat[] {
  const seats = seatsOf(match, player);
  if (seat === undefined ? seats.length === 0 : !seats.includes(seat)) throw refused("not-your-seat");
  return seats;
}
