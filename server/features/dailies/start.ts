import { and, eq } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { dailies, dailyTries, matches } from "@/db/schema";
import { addDays, dayOf } from "@/games/days";
import { dailyLeaderboardId } from "@/games/leaderboards";
import type { SiteTime } from "@/server/base/clock";
import { refused } from "@/server/base/errors";
import { announceMatch, deal } from "@/server/core/matches/commands/create";
import { parseRuleset, requireMode } from "@/server/core/matches/commands/ruleset";
import { insertSolo } from "@/server/core/matches/commands/solo";
import { newMatch, type Dealt, type Origin } from "@/server/core/matches/machine/new-match";
import { seatFor, type Ruleset } from "@/server/core/matches/machine/seating";
import type { Runtime } from "@/server/core/runtime";
import { lockPlayer } from "@/server/core/users/find";
import type { Player } from "@/server/core/users/player";

export const DAILY_ORIGIN = "daily";

export interface DailyKey {
  level: string;
  /** YYYY-MM-DD, in UTC. */
  day: string;
}

/** A try begun just before midnight needs time too, and the seed cannot be shown until it is over. */
const OVERTIME_MS = 3 * 3_600_000;

/** One try, with no help, at a deal that is everyone's, for a leaderboard of its own. */
function dailyOrigin(mode: string, daily: DailyKey, now: SiteTime): Origin {
  const midnight = Date.parse(addDays(daily.day, 1));
  return {
    type: DAILY_ORIGIN,
    id: `${mode}:${daily.level}:${daily.day}`,
    policy: {
      hints: false,
      restarts: false,
      sharedUntil: midnight,
      endsBy: now + midnight - Date.now() + OVERTIME_MS,
      // Others may have told of the deal, so it stays off the mode's own leaderboards.
      leaderboard: dailyLeaderboardId(mode, daily),
    },
  };
}

/** Of several who deal it at once, the first to store it wins. */
async function dealOnce(runtime: Runtime, player: Player, ruleset: Ruleset, { level, day }: DailyKey): Promise<Dealt> {
  const { db } = runtime;
  const mode = ruleset.mode.id;
  const read = (): Promise<Dealt[]> =>
    db
      .select()
      .from(dailies)
      .where(and(eq(dailies.mode, mode), eq(dailies.level, level), eq(dailies.day, day)));
  const stored = (await read()).at(0);
  if (stored) return stored;
  await db
    .insert(dailies)
    .values({ mode, level, day, ...(await deal(runtime, player.id, ruleset)) })
    .onConflictDoNothing();
  return (await read())[0];
}

async function findTry(
  db: Db,
  player: Player,
  mode: string,
  { level, day }: DailyKey,
): Promise<{ id: string } | undefined> {
  const found = await db
    .select({ id: matches.id, status: matches.status })
    .from(dailyTries)
    .innerJoin(matches, eq(matches.id, dailyTries.matchId))
    .where(
      and(
        eq(dailyTries.userId, player.id),
        eq(dailyTries.mode, mode),
        eq(dailyTries.day, day),
        eq(dailyTries.level, level),
      ),
    );
  const tried = found.at(0);
  if (tried?.status === "finished") throw refused("daily-spent");
  return tried && { id: tried.id };
}

/** The try is spent as its match is stored. While that is unfinished, starting again reopens it. */
export async function startDaily(
  runtime: Runtime,
  player: Player,
  given: { mode: string; level: string },
): Promise<{ id: string }> {
  const mode = requireMode(given.mode);
  const level = mode.daily?.levels.find(({ id }) => id === given.level);
  if (!level) throw refused("unknown-daily");
  await runtime.limits.spend("newGame", player.id);

  const daily = { level: level.id, day: dayOf(Date.now()) };
  const begun = await findTry(runtime.db, player, mode.id, daily);
  if (begun) return begun;
  const ruleset = await parseRuleset(runtime, player.id, { mode: mode.id, options: level.options, seats: 1 });
  const dealt = await dealOnce(runtime, player, ruleset, daily);
  const now = await runtime.clock.now();
  const fresh = newMatch(ruleset, dealt, [seatFor(player)], now, dailyOrigin(mode.id, daily, now));
  const { id } = fresh.match;
  const tried = await runtime.db.transaction(async (tx) => {
    await lockPlayer(tx, player);
    const open = await findTry(tx, player, mode.id, daily);
    if (open) return open;
    await insertSolo(tx, runtime, player, fresh);
    await tx.insert(dailyTries).values({ userId: player.id, mode: mode.id, ...daily, matchId: id });
    return { id };
  });
  announceMatch(runtime, fresh);
  return tried;
}
