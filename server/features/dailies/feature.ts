import { and, eq, ne } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { dailyTries, matches } from "@/db/schema";
import { dailyLeaderboardId } from "@/games/leaderboards";
import { phrase } from "@/messages/phrase";
import { Refused, refused } from "@/server/base/errors";
import type { MatchRecord } from "@/server/core/matches/machine/record";
import type { Forbidden } from "@/server/core/matches/runtime";
import type { Feature } from "@/server/core/runtime";
import { deleteOwnRows, ownRows } from "@/server/core/users/own-rows";
import { requireNoCopyOfDaily } from "./copies";
import { DAILY_ORIGIN, type DailyKey } from "./start";

declare module "@/server/core/matches/runtime" {
  interface ShownFields {
    daily: (DailyKey & { board: string }) | null;
  }
  interface ListedFields {
    daily: boolean;
  }
}

function keyOf({ originId }: MatchRecord): DailyKey {
  const [, level, day] = (originId ?? "").split(":");
  return { level, day };
}

async function hasUnfinishedTry(db: Db, match: MatchRecord): Promise<boolean> {
  const { level, day } = keyOf(match);
  const ofDaily = and(eq(dailyTries.day, day), eq(dailyTries.mode, match.mode), eq(dailyTries.level, level));
  const unfinished = await db
    .select({ id: matches.id })
    .from(dailyTries)
    .innerJoin(matches, eq(matches.id, dailyTries.matchId))
    .where(and(ofDaily, ne(matches.status, "finished")))
    .limit(1);
  return unfinished.length > 0;
}

function refuse(what: Forbidden): Refused {
  switch (what) {
    case "watch":
      return refused("daily-hidden");
    case "export":
      return refused("daily-hidden", phrase("refusals.daily.notExported"));
    case "restart":
      return refused("daily-kept");
    case "hint":
      return refused("no-advice", phrase("refusals.daily.noHints"));
  }
}

export const dailies: Feature = ({ db }) => ({
  origin: { type: DAILY_ORIGIN, refuse, hasUnfinished: (match) => hasUnfinishedTry(db, match) },
  matchShown(match) {
    const key = match.originType === DAILY_ORIGIN ? keyOf(match) : null;
    return { daily: key && { ...key, board: dailyLeaderboardId(match.mode, key) } };
  },
  matchListed: ({ originType }) => ({ daily: originType === DAILY_ORIGIN }),
  matchRequested: (player, ruleset) => requireNoCopyOfDaily(db, player, ruleset),
  async matchFinished(tx, { id, originType }, played) {
    if (originType !== DAILY_ORIGIN || !played?.placings[0].entries.length) return;
    const isTry = and(eq(dailyTries.userId, played.users[0].id), eq(dailyTries.matchId, id));
    await tx.update(dailyTries).set({ completed: true }).where(isTry);
  },
  accountErased: (tx, userId) => deleteOwnRows(tx, userId, dailyTries),
  accountExported: async ({ id }) => ({ dailies: await ownRows(db, id, dailyTries) }),
});
