import { isDeepStrictEqual } from "node:util";
import { openDatabase } from "../../db/connect";
import { matches, matchLog, ratings, results, totals } from "../../db/schema";
import { modeOf } from "../../games/registry";
import { replay } from "../../games/replay";
import { entries } from "../../server/core/matches/queries/snapshot";
import { loadMatches } from "../../server/core/matches/storage/load";
import { NEW_RATING } from "../../server/features/rankings/glicko";

/** Each check lists what it finds wrong. */

const same = (a, b) => isDeepStrictEqual(JSON.parse(JSON.stringify(a ?? null)), JSON.parse(JSON.stringify(b ?? null)));
const viewerOf = ({ seats }) => ({ seats: seats.flatMap(({ mine }, seat) => (mine ? [seat] : [])), paused: false });

/** All that the checks need of a database which no server has open. */
export async function readStored(env) {
  const location = env.DATABASE_URL ? { url: env.DATABASE_URL } : { folder: env.PARLOR_DATA_DIR };
  const { db, close } = await openDatabase(location, console.error);
  const ids = (await db.select({ id: matches.id }).from(matches)).map(({ id }) => id);
  const byId = new Map((await loadMatches(db, ids)).map((match) => [match.id, { ...match, log: [] }]));
  for (const row of await db.select().from(matchLog).orderBy(matchLog.version)) byId.get(row.matchId).log.push(row);
  const stored = {
    matches: byId,
    results: await db.select().from(results).orderBy(results.id),
    ratings: await db.select().from(ratings),
    totals: await db.select().from(totals),
  };
  await close();
  return stored;
}

export function lostOrDoubledActions({ answered }, stored) {
  return answered.flatMap(({ id, seat, seq, action, version }) => {
    const rows = stored.matches.get(id).log.filter((row) => row.seat === seat && row.seq === seq);
    const kept = rows.length === 1 && rows[0].version === version && same(rows[0].input.action, action);
    return kept ? [] : [`${id}: action ${seq} of seat ${seat} was answered, and has ${rows.length} rows`];
  });
}

export function unloggedEvents({ watchers }, stored) {
  return watchers.flatMap(({ id, entries: seen, match: last }) => {
    const match = stored.matches.get(id);
    const logged = last ? entries(match, match.log, viewerOf(last)) : [];
    return seen
      .filter((entry) => !same(entry, logged[entry.version]))
      .map(({ version }) => `${id}: a client saw a version ${version} that is not in the log`);
  });
}

export function straggledClients({ watchers }, stored) {
  return watchers.flatMap(({ id, entries: seen, match: last }) => {
    const { mode, state, version, outcome } = stored.matches.get(id);
    const view = modeOf(mode).view(state, viewerOf(last));
    if (!same([last.version, last.view, last.outcome], [version, view, outcome])) return [`${id}: another last view`];
    const whole = seen.length === version && seen.every((entry, index) => entry.version === index + 1);
    return whole ? [] : [`${id}: a client missed a version, or had one twice`];
  });
}

export function brokenReplays(_, stored) {
  return [...stored.matches.values()].flatMap(({ id, mode, seed, state, version, lastSeqs, log }) => {
    const steps = replay(modeOf(mode), seed, log[0].state, log.slice(1));
    const acts = lastSeqs.map((_, seat) => log.filter((row) => row.seat === seat).length);
    const right =
      same([steps.at(-1)?.state ?? log[0].state, log.length - 1, acts], [state, version, lastSeqs]) &&
      steps.every((step) => same(step.events, log[step.version].events));
    return right ? [] : [`${id}: the log does not replay to the stored state`];
  });
}

/** Each result starts from the rating that the one before left, so a change made twice or lost breaks the chain. */
export function miscountedResults(_, stored) {
  const faults = [];
  for (const { id, status, outcome, seats } of stored.matches.values()) {
    if ((status === "finished") !== (outcome !== null)) faults.push(`${id}: ${status}, with the wrong outcome`);
    const due = outcome?.reason === "played" ? seats.filter(({ userId }) => userId !== null).length : 0;
    const found = stored.results.filter(({ matchId }) => matchId === id).length;
    if (found !== due) faults.push(`${id}: ${found} results for ${due} players`);
  }
  const chains = new Map();
  for (const { matchId, userId, mode, ranked, ratingBefore, ratingAfter } of stored.results) {
    if (!ranked || !modeOf(mode).leaderboards.some(({ keep }) => keep === "rating")) continue;
    if (ratingBefore !== (chains.get(`${userId} ${mode}`) ?? NEW_RATING.rating))
      faults.push(`${matchId}: rated from a stale rating`);
    chains.set(`${userId} ${mode}`, ratingAfter);
  }
  const kept = new Map(stored.ratings.map(({ userId, mode, rating }) => [`${userId} ${mode}`, rating]));
  if (!isDeepStrictEqual(kept, chains)) faults.push("The ratings are not those that the results lead to");
  if (stored.totals.reduce((sum, { played }) => sum + played, 0) !== stored.results.length)
    faults.push("The profiles count other matches than the results");
  return faults;
}
