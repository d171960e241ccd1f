import { and, eq } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { dailies, dailyTries, matches } from "@/db/schema";
import type { DailyKey } from "@/db/schema/documents";
import { addDays, dayOf } from "@/games/days";
import { refused } from "@/server/base/errors";
import { topics } from "@/server/base/realtime/signals";
import { deal, newMatch, type Dealt } from "@/server/core/matches/commands/create";
import { insertSolo } from "@/server/core/matches/commands/solo";
import { requireMode, type Terms } from "@/server/core/matches/commands/terms";
import { sitterOf } from "@/server/core/matches/machine/seating";
import type { Runtime } from "@/server/core/runtime";
import { lockPlayer } from "@/server/core/users/find";
import type { Player } from "@/server/core/users/player";

/** A try begun just before midnight needs time too, and the seed cannot be shown until it is over. */
const OVERTIME_MS = 3 * 3_600_000;

/** Of several who deal it at once, the first to store it wins. */
async function dealOnce(runtime: Runtime, player: Player, terms: Terms, { level, day }: DailyKey): Promise<Dealt> {
  const { db } = runtime;
  const mode = terms.mode.id;
  const read = (): Promise<Dealt[]> =>
    db
      .select()
      .from(dailies)
      .where(and(eq(dailies.mode, mode), eq(dailies.level, level), eq(dailies.day, day)));
  const stored = (await read()).at(0);
  if (stored) return stored;
  await db
    .insert(dailies)
    .values({ mode, level, day, ...(await deal(runtime, player.id, terms)) })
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
  const terms = { mode, options: mode.options.parse(level.options) };
  const dealt = await dealOnce(runtime, player, terms, daily);
  const now = await runtime.clock.now();
  const endsBy = now + Date.parse(addDays(daily.day, 1)) - Date.now() + OVERTIME_MS;
  const fresh = newMatch(terms, dealt, [sitterOf(player)], now, { daily, endsBy });
  const { id } = fresh.match;
  const tried = await runtime.db.transaction(async (tx) => {
    await lockPlayer(tx, player);
    const open = await findTry(tx, player, mode.id, daily);
    if (open) return open;
    await insertSolo(tx, runtime, player, fresh);
    await tx.insert(dailyTries).values({ userId: player.id, mode: mode.id, ...daily, matchId: id });
    return { id };
  });
  runtime.hub.publish(topics.player(player.id));
  return tried;
}
