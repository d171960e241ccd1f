import { and, count, desc, eq, inArray, sql } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { results } from "@/db/schema";
import type { RatingChange } from "@/db/schema/documents";
import type { Mode, RankingBoard } from "@/games/contract";
import { modeOf, MODES } from "@/games/registry";
import { findUser } from "../accounts/find";
import type { Player } from "../accounts/player";
import { refused } from "../errors";
import { loadMatches, maySee } from "../matches/record";
import { rowOf, type RankingRow } from "../rankings/list";
import type { Runtime } from "../runtime";

const RECENT_MATCHES = 5;

export interface RecentMatch {
  /** Null, with no rivals named, where the match is private and the viewer was not in it. */
  id: string | null;
  rivals: string[];
  summary: string;
  seats: number;
  place: number;
  won: boolean;
  score: number;
  ranked: boolean;
  rating: RatingChange | null;
  finishedAt: string;
}

type Standing = Pick<RankingRow, "rank" | "value" | "provisional"> & { board: RankingBoard };

export interface GameRecord {
  game: string;
  played: number;
  wins: number;
  losses: number;
  /** How many of those played were unranked. */
  unranked: number;
  ratings: Standing[];
  bests: Standing[];
  recent: RecentMatch[];
}

export interface Profile {
  name: string;
  joinedAt: string;
  games: GameRecord[];
}

async function recentMatches(
  db: Db,
  rows: (typeof results.$inferSelect)[],
  viewer: Player | null,
): Promise<RecentMatch[]> {
  const played = await loadMatches(
    db,
    rows.map(({ matchId }) => matchId),
  );
  return rows.flatMap(({ matchId, seat, place, won, score, ranked, finishedAt }) => {
    const match = played.find(({ id }) => id === matchId);
    if (!match) return [];
    const open = maySee(match, viewer);
    return {
      id: open ? matchId : null,
      rivals: open ? match.seats.toSpliced(seat, 1).map(({ name }) => name) : [],
      summary: modeOf(match.mode).describe(match.options),
      seats: match.seats.length,
      place,
      won,
      score,
      ranked,
      rating: match.outcome?.results[seat].rating ?? null,
      finishedAt: finishedAt.toISOString(),
    };
  });
}

async function standingsOn(db: Db, modes: Mode[], player: Player): Promise<Standing[]> {
  const found = await Promise.all(
    modes
      .flatMap(({ boards }) => boards)
      .map(async (board) => {
        const row = await rowOf(db, board, player);
        return row ? [{ board, rank: row.rank, value: row.value, provisional: row.provisional }] : [];
      }),
  );
  return found.flat();
}

async function gameRecord(db: Db, game: string, player: Player, viewer: Player | null): Promise<GameRecord> {
  const modes = MODES.filter((mode) => mode.game === game);
  const ofGame = and(
    eq(results.userId, player.id),
    inArray(
      results.mode,
      modes.map(({ id }) => id),
    ),
  );
  const [{ played, wins, ranked }] = await db
    .select({
      played: count(),
      wins: count(sql`nullif(${results.won}, false)`),
      ranked: count(sql`nullif(${results.ranked}, false)`),
    })
    .from(results)
    .where(ofGame);
  const latest = await db.select().from(results).where(ofGame).orderBy(desc(results.id)).limit(RECENT_MATCHES);
  const standings = await standingsOn(db, modes, player);
  return {
    game,
    played,
    wins,
    losses: played - wins,
    unranked: played - ranked,
    ratings: standings.filter(({ board }) => board.keep === "rating"),
    bests: standings.filter(({ board }) => board.keep !== "rating"),
    recent: await recentMatches(db, latest, viewer),
  };
}

export async function getProfile({ db }: Runtime, viewer: Player | null, name: string): Promise<Profile> {
  const user = await findUser(db, name);
  if (!user) throw refused("unknown-player");
  const games = [...new Set(MODES.map(({ game }) => game))];
  return {
    name: user.name,
    joinedAt: user.createdAt.toISOString(),
    games: await Promise.all(games.map((game) => gameRecord(db, game, user, viewer))),
  };
}
