import type { Db } from "@/db/connect";
import { EXPORT_FORMAT, type ExportedMatch } from "@/games/verify";
import { refused } from "@/server/base/errors";
import { mapPages, type LongList } from "@/server/base/long-lists";
import { loadFinished, loadVisible } from "@/server/core/matches/queries/access";
import type { MatchRecord } from "@/server/core/matches/storage/record";
import type { Runtime } from "@/server/core/runtime";
import type { Player } from "@/server/core/users/player";
import { isDailyOver } from "../dailies/over";
import { logPages, stateAt } from "./log";

/** A daily's seed is everyone's, so it stays secret while anyone can still play it. */
export async function isRevealed(db: Db, { status, mode, daily }: MatchRecord): Promise<boolean> {
  return status === "finished" && (daily === null || (await isDailyOver(db, mode, daily)));
}

export async function getSeed(
  { db }: Runtime,
  player: Player | null,
  id: string,
): Promise<{ seedHash: string; seed: string | null }> {
  const match = await loadVisible(db, player, id);
  return { seedHash: match.seedHash, seed: (await isRevealed(db, match)) ? match.seed : null };
}

/** For a match whose seed is revealed. */
export async function exportOf(db: Db, match: MatchRecord, longList: LongList): Promise<ExportedMatch> {
  const { id, mode, rulesVersion, dealVersion, options, seed, seedHash, outcome } = match;
  if (!outcome) throw refused("match-in-play");
  const log = mapPages(logPages(db, match), (rows) =>
    rows.map(({ version, at, input, events }) => ({ version, at, input, events })),
  );
  return {
    ...EXPORT_FORMAT,
    id,
    mode,
    rulesVersion,
    dealVersion,
    options,
    startedAt: match.createdAt.toISOString(),
    seats: match.seats.map(({ name }) => ({ name })),
    seed,
    seedHash,
    start: await stateAt(db, match, 0),
    log: await longList(log),
    outcome: {
      reason: outcome.reason,
      results: outcome.results.map(({ place, won, score, usedMs }) => ({ place, won, score, usedMs })),
    },
  };
}

export async function exportMatch(
  runtime: Runtime,
  player: Player | null,
  id: string,
  longList: LongList,
): Promise<ExportedMatch> {
  const match = await loadFinished(runtime.db, player, id);
  if (!(await isRevealed(runtime.db, match)))
    throw refused("daily-hidden", "A daily can be exported once its day and all its tries are over.");
  return exportOf(runtime.db, match, longList);
}
