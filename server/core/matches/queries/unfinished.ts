import { and, eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { lobbies, lobbyMembers, matchSeats } from "@/db/schema";
import { modeOf } from "@/games/registry";
import type { Limits } from "@/server/base/limits";
import { changesOf, follow, type Subscriber } from "@/server/base/realtime/follow";
import { topics } from "@/server/base/realtime/signals";
import type { Runtime } from "../../runtime";
import type { Player } from "../../users/player";
import { loadMatches, seatsOf, userIdsOf, type MatchRecord } from "../storage/record";

/** In the order of the list: those that wait on the player come first. */
const STANDS = ["your-turn", "unopened", "asked-to-resume", "in-play", "their-turn", "paused"] as const;

export const WAITS_ON_PLAYER: readonly string[] = STANDS.slice(0, 3);

export interface UnfinishedMatch {
  id: string;
  game: string;
  mode: string;
  daily: boolean;
  summary: string;
  /** Every other seat, those on the same device too. */
  rivals: string[];
  score: number;
  stands: (typeof STANDS)[number];
}

function selectUnfinished(db: Db, player: Pick<Player, "id">) {
  return db
    .selectDistinct({ id: matchSeats.matchId })
    .from(matchSeats)
    .where(and(eq(matchSeats.userId, player.id), sql`${matchSeats.unfinished}`));
}

export async function unfinishedIds(db: Db, player: Pick<Player, "id">): Promise<string[]> {
  return (await selectUnfinished(db, player)).map(({ id }) => id);
}

/** Refuses a player who may not have one more match. One that is being dealt counts. The caller holds the player's lock. */
export async function admitToMatch(tx: Db, limits: Limits, player: Pick<Player, "id">): Promise<void> {
  const dealing = tx
    .select({ id: lobbies.id })
    .from(lobbies)
    .innerJoin(lobbyMembers, eq(lobbyMembers.lobbyId, lobbies.id))
    .where(and(eq(lobbyMembers.userId, player.id), eq(lobbies.status, "starting")));
  limits.admit("unfinishedMatches", await tx.$count(selectUnfinished(tx, player).unionAll(dealing).as("held")));
}

function standsFor(match: MatchRecord, seats: number[]): UnfinishedMatch["stands"] {
  const mine = (seat: number): boolean => seats.includes(seat);
  if (match.status === "paused")
    return match.agreed.length > 0 && !match.agreed.some(mine) ? "asked-to-resume" : "paused";
  if (userIdsOf(match).length === 1) return "in-play";
  if (modeOf(match.mode).activeSeats(match.state).some(mine)) return "your-turn";
  return match.absent.some(mine) ? "unopened" : "their-turn";
}

export async function listUnfinished({ db }: Runtime, player: Player): Promise<UnfinishedMatch[]> {
  const found = await loadMatches(db, await unfinishedIds(db, player));
  return found
    .reverse()
    .flatMap((match) => {
      const mode = modeOf(match.mode);
      const seats = seatsOf(match, player);
      const standings = mode.standings(match.state);
      if (match.status === "finished" || seats.every((seat) => standings[seat].out)) return [];
      return {
        id: match.id,
        game: mode.game,
        mode: mode.id,
        daily: match.daily !== null,
        summary: mode.describe(match.options),
        rivals: match.seats.filter(({ userId, local }) => userId !== player.id || local).map(({ name }) => name),
        score: standings[seats[0]].score,
        stands: standsFor(match, seats),
      };
    })
    .sort((a, b) => STANDS.indexOf(a.stands) - STANDS.indexOf(b.stands));
}

export function watchUnfinished(
  runtime: Runtime,
  player: Player,
  subscriber: Subscriber,
): AsyncIterable<UnfinishedMatch[]> {
  const reader = changesOf(({ once }) => once("unfinished", () => listUnfinished(runtime, player)));
  return follow(runtime, [topics.player(player.id)], subscriber, reader);
}
