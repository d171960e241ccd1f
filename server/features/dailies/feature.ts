import { and, eq } from "drizzle-orm";
import { dailyTries } from "@/db/schema";
import { dailyLeaderboardId } from "@/games/leaderboards";
import { phrase } from "@/messages/phrase";
import { Refused, refused } from "@/server/base/errors";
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
  origin: { type: DAILY_ORIGIN, refuse },
  matchShown({ mode, originType, originId }) {
    if (originType !== DAILY_ORIGIN || originId === null) return { daily: null };
    const [, level, day] = originId.split(":");
    return { daily: { level, day, board: dailyLeaderboardId(mode, { level, day }) } };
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
