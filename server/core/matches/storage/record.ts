import { asc, eq, inArray, sql, type SQL } from "drizzle-orm";
import { perDatabase, type Db } from "@/db/connect";
import { matches, matchSeats, users, type matchLog } from "@/db/schema";
import type { BotLevel, Seat } from "@/games/contract";
import { refused } from "@/server/base/errors";
import type { Player } from "../../users/player";

export interface SeatRecord {
  /** Null for a bot. */
  userId: number | null;
  name: string;
  bot: BotLevel | null;
  /** Someone else plays it on the user's device. */
  local: boolean;
  /** `name` is that of a profile. */
  account: boolean;
}

/** A match as stored, secrets included. Only a `Snapshot` made from it may leave the server. */
export type MatchRecord = typeof matches.$inferSelect & { seats: SeatRecord[] };

export type LogRow = typeof matchLog.$inferSelect;

export interface Commit {
  match: MatchRecord;
  row: LogRow;
}

const SEAT = sql`json_build_object('userId', ${users.id}, 'name', coalesce(${matchSeats.label}, ${users.name}),
  'bot', ${matchSeats.bot}, 'local', ${matchSeats.local}, 'account', ${matchSeats.label} is null and ${users.kind} <> 'deleted')`;

/** One statement, so that each match and its seats are of the same moment. */
function selectMatches(db: Db, where: SQL) {
  return db
    .select({ match: matches, seats: sql<SeatRecord[]>`json_agg(${SEAT} order by ${matchSeats.seat})` })
    .from(matches)
    .innerJoin(matchSeats, eq(matchSeats.matchId, matches.id))
    .leftJoin(users, eq(users.id, matchSeats.userId))
    .where(where)
    .groupBy(matches.id)
    .orderBy(asc(matches.createdAt));
}

const selectOne = perDatabase((db) => selectMatches(db, eq(matches.id, sql.placeholder("id"))).prepare("load_match"));

export async function findMatch(db: Db, id: string): Promise<MatchRecord | undefined> {
  const found = (await selectOne(db).execute({ id })).at(0);
  return found && { ...found.match, seats: found.seats };
}

export async function loadMatch(db: Db, id: string): Promise<MatchRecord> {
  const match = await findMatch(db, id);
  if (!match) throw refused("unknown-match");
  return match;
}

/** Oldest first. */
export async function loadMatches(db: Db, ids: string[]): Promise<MatchRecord[]> {
  const found = ids.length === 0 ? [] : await selectMatches(db, inArray(matches.id, ids));
  return found.map(({ match, seats }) => ({ ...match, seats }));
}

export function seatsOf(match: MatchRecord, player: Pick<Player, "id"> | null): Seat[] {
  return match.seats.map((_, seat) => seat).filter((seat) => match.seats[seat].userId === player?.id);
}

/** Each user once, however many seats they hold. */
export function userIdsOf({ seats }: MatchRecord): number[] {
  return [...new Set(seats.map(({ userId }) => userId).filter((userId) => userId !== null))];
}

/** The player's seats, of which there must be at least one; `seat`, if given, among them. */
export function requireSeats(match: MatchRecord, player: Pick<Player, "id">, seat?: Seat): Seat[] {
  const seats = seatsOf(match, player);
  if (seat === undefined ? seats.length === 0 : !seats.includes(seat)) throw refused("not-your-seat");
  return seats;
}
