import { and, eq } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { dailyTries, matches } from "@/db/schema";
import { dayOf, streakOf, type Streak } from "@/games/days";
import { dailyLeaderboardId } from "@/games/leaderboards";
import { MODES } from "@/games/registry";
import { english } from "@/messages/english";
import type { Phrase } from "@/messages/phrase";
import type { Runtime } from "@/server/core/runtime";
import type { Player } from "@/server/core/users/player";

export interface TodaysDaily {
  mode: string;
  game: string;
  day: string;
  streak: Streak;
  levels: {
    level: string;
    title: string;
    titlePhrase: Phrase;
    board: string;
    /** The viewer's try. */
    tried: { id: string; finished: boolean; completed: boolean } | null;
  }[];
}

/** Days in a row on which the player completed a daily of the mode, at any level. */
export async function dailyStreak(db: Db, userId: number, mode: string): Promise<Streak> {
  const rows = await db
    .selectDistinct({ day: dailyTries.day })
    .from(dailyTries)
    .where(and(eq(dailyTries.userId, userId), eq(dailyTries.mode, mode), eq(dailyTries.completed, true)))
    .orderBy(dailyTries.day);
  return streakOf(
    rows.map(({ day }) => day),
    dayOf(Date.now()),
  );
}

export async function listDailies({ db }: Runtime, player: Player | null): Promise<TodaysDaily[]> {
  const day = dayOf(Date.now());
  const tries = !player
    ? []
    : await db
        .select({ attempt: dailyTries, status: matches.status })
        .from(dailyTries)
        .innerJoin(matches, eq(matches.id, dailyTries.matchId))
        .where(and(eq(dailyTries.userId, player.id), eq(dailyTries.day, day)));
  return Promise.all(
    MODES.filter(({ daily }) => daily).map(async ({ id: mode, game, daily }) => ({
      mode,
      game,
      day,
      streak: player ? await dailyStreak(db, player.id, mode) : { current: 0, best: 0 },
      levels: (daily?.levels ?? []).map(({ id: level, title }) => {
        const found = tries.find(({ attempt }) => attempt.mode === mode && attempt.level === level);
        const tried = found && {
          id: found.attempt.matchId,
          finished: found.status === "finished",
          completed: found.attempt.completed,
        };
        return {
          level,
          title: english.phrase(title),
          titlePhrase: title,
          board: dailyLeaderboardId(mode, { level, day }),
          tried: tried ?? null,
        };
      }),
    })),
  );
}
