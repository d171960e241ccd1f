import type { Db } from "@/db/connect";
import { EXPORT_FORMAT, type ExportedMatch } from "@/games/export";
import { refused } from "@/server/base/errors";
import { mapPages, type LongList } from "@/server/base/long-lists";
import { forbidden, isDealInPlay, loadFinished, loadVisible } from "@/server/core/matches/commands/access";
import type { MatchRecord } from "@/server/core/matches/machine/record";
import { logPages, stateAt } from "@/server/core/matches/storage/log";
import type { Runtime } from "@/server/core/runtime";
import type { Player } from "@/server/core/users/player";

/** A seed stays secret while anyone can still play its deal. */
export async function isRevealed(runtime: Runtime, match: MatchRecord): Promise<boolean> {
  return match.status === "finished" && !(await isDealInPlay(runtime, match));
}

export async function getSeed(
  runtime: Runtime,
  player: Player | null,
  id: string,
): Promise<{ seedHash: string; seed: string | null }> {
  const match = await loadVisible(runtime, player, id);
  return { seedHash: match.seedHash, seed: (await isRevealed(runtime, match)) ? match.seed : null };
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
  const match = await loadFinished(runtime, player, id);
  if (!(await isRevealed(runtime, match))) throw forbidden(runtime, match, "export");
  return exportOf(runtime.db, match, longList);
}
