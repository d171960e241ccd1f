import { and, eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { matchSeats } from "@/db/schema";
import { modeOf } from "@/games/registry";
import type { Player } from "../accounts/player";
import type { Runtime } from "../runtime";
import { loadMatches, seatsOf, userIdsOf, type MatchRecord } from "./record";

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

export async function unfinishedIds(db: Db, player: Pick<Player, "id">): Promise<string[]> {
  const rows = await db
    .selectDistinct({ id: matchSeats.matchId })
    .from(matchSeats)
    .where(and(eq(matchSeats.userId, player.id), sql`${matchSeats.unfinished}`));
  return rows.map(({ id }) => id);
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
