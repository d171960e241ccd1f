import { eq } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { matches, matchSeats } from "@/db/schema";
import { topics } from "@/server/base/realtime/signals";
import { recordResults } from "@/server/features/rankings/record-results";
import type { Runtime } from "../../runtime";
import type { Change } from "../machine/draft";
import type { MatchRecord } from "../storage/record";
import { storeChanges } from "../storage/store";

/** More to be stored with a change, all or nothing. It may refuse. */
export type Alongside = (tx: Db) => Promise<void>;

/** The match as committed, or null if another commit came first. The commit that ends a match also rates it, once. */
export async function commit(
  { db, store, presence }: Runtime,
  change: Change,
  alongside?: Alongside,
): Promise<MatchRecord | null> {
  const { match } = change;
  if (match.status !== "finished" && !alongside) return (await store(change)) ? match : null;

  return db.transaction(async (tx) => {
    if ((await storeChanges(tx, [change])).size === 0) return null;
    await alongside?.(tx);
    if (match.status !== "finished") return match;
    const isPresent = (userId: number): boolean => presence.has(topics.table(match.id), userId);
    const recorded = match.outcome ? null : await recordResults(tx, match, isPresent);
    if (recorded) await tx.update(matches).set(recorded).where(eq(matches.id, match.id));
    // After the players' rows, which is the order in which deleting an account locks them.
    await tx.update(matchSeats).set({ unfinished: false }).where(eq(matchSeats.matchId, match.id));
    return { ...match, ...recorded };
  });
}
