import { and, desc, eq, gte, ne } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { dailies, dailyTries, matches } from "@/db/schema";
import { addDays, dayOf } from "@/games/days";
import { MODES } from "@/games/registry";
import { refused } from "@/server/base/errors";
import type { Ruleset } from "@/server/core/matches/machine/seating";
import type { Player } from "@/server/core/users/player";

/** The player's own come first. Other players' are looked at too, since a second account costs nothing. */
const MOST_TRIES_COMPARED = 500;

/** Refuses a game that starts from a daily which can still be played, where hints and engines would give it away. */
export async function requireNoCopyOfDaily(db: Db, player: Player, { mode: asked, options }: Ruleset): Promise<void> {
  // A game from a given position is never ranked.
  if (!asked.unranked?.(options)) return;
  const today = dayOf(Date.now());
  for (const mode of MODES.filter(({ game, daily }) => game === asked.game && daily)) {
    const dealt = await db
      .select({ deal: dailies.deal })
      .from(dailies)
      .where(and(eq(dailies.mode, mode.id), eq(dailies.day, today)));
    const tries = await db
      .select({ state: matches.state })
      .from(dailyTries)
      .innerJoin(matches, eq(matches.id, dailyTries.matchId))
      .where(and(gte(dailyTries.day, addDays(today, -1)), eq(dailyTries.mode, mode.id), ne(matches.status, "finished")))
      .orderBy(desc(eq(dailyTries.userId, player.id)))
      .limit(MOST_TRIES_COMPARED);
    const states = [...dealt.map(({ deal }) => mode.setup(deal, 1)), ...tries.map(({ state }) => state)];
    if (states.some((state) => mode.daily?.isCopy?.(options, state))) throw refused("daily-copied");
  }
}
