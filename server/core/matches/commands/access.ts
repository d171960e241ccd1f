import { and, eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { matches } from "@/db/schema";
import { phrase } from "@/messages/phrase";
import { refused, type Refused } from "@/server/base/errors";
import { alone, type Once } from "@/server/base/realtime/follow";
import type { Player } from "../../users/player";
import { policyOf, seatsOf, type MatchRecord } from "../machine/record";
import type { Forbidden, MatchRuntime } from "../runtime";
import { loadMatch } from "../storage/load";

/** The refusal of something that a match's policy forbids. */
export function forbidden({ hooks }: MatchRuntime, { originType }: MatchRecord, what: Forbidden): Refused {
  const own = hooks.find(({ origin }) => origin?.type === originType)?.origin?.refuse(what);
  if (own) return own;
  if (what === "hint") return refused("no-advice", phrase("refusals.match.noHints"));
  return refused(what === "restart" ? "match-kept" : "match-hidden");
}

/** Whether a list may link to a match for someone who was not in it. */
export function isOpenToAll(match: Pick<MatchRecord, "policy">): boolean {
  const { spectators, sharedUntil } = policyOf(match);
  return spectators && (sharedUntil ?? 0) <= Date.now();
}

/** Somebody can still play the same deal, and could gain from seeing this match. */
export async function isDealInPlay(db: Db, match: MatchRecord): Promise<boolean> {
  const { sharedUntil } = policyOf(match);
  if (sharedUntil === null) return false;
  if (sharedUntil > Date.now()) return true;
  // Written as the index's own condition, so that the index serves.
  const sharing = sql`status <> 'finished' and policy->>'sharedUntil' is not null`;
  const unfinished = await db
    .select({ id: matches.id })
    .from(matches)
    .where(and(eq(matches.originType, match.originType), eq(matches.originId, match.originId ?? ""), sharing))
    .limit(1);
  return unfinished.length > 0;
}

/** Every route that shows a match loads it through this. */
export async function loadVisible(
  runtime: MatchRuntime,
  player: Player | null,
  id: string,
  once: Once = alone,
): Promise<MatchRecord> {
  const { db } = runtime;
  const match = await once("match", () => loadMatch(db, id));
  if (seatsOf(match, player).length > 0) return match;
  if (!policyOf(match).spectators) throw refused("unknown-match");
  if (await once("deal in play", () => isDealInPlay(db, match))) throw forbidden(runtime, match, "watch");
  return match;
}

export async function loadFinished(runtime: MatchRuntime, player: Player | null, id: string): Promise<MatchRecord> {
  const match = await loadVisible(runtime, player, id);
  if (match.status !== "finished") throw refused("match-in-play");
  return match;
}
