import { eq, inArray, sql, type SQL } from "drizzle-orm";
import { matches, matchSeats } from "@/db/schema";
import { Refused } from "@/server/base/errors";
import type { UserHooks } from "../../users/runtime";
import { seatsInPlay } from "../machine/draft";
import { seatsOf, userIdsOf } from "../machine/record";
import type { MatchRuntime } from "../runtime";
import { loadMatches, unfinishedIds } from "../storage/load";
import { resign } from "./resign";
import { discardSolo } from "./solo";

/** A seat may be out already, or the match over by now. */
function unlessRefused(error: unknown): void {
  if (!(error instanceof Refused)) throw error;
}

/** The guest's seats, but for those in a match where the account has one: nobody may be their own rival. */
export function movingSeats(guestId: number, accountId: number): SQL {
  return sql`${matchSeats.userId} = ${guestId} and not exists
    (select from ${matchSeats} own where own.match_id = ${matchSeats.matchId} and own.user_id = ${accountId})`;
}

/** What becomes of a user's matches when their account changes. */
export function matchesOfAccounts(runtime: MatchRuntime): UserHooks {
  const { db, limits } = runtime;
  return {
    seats: {
      held: (tx, id) => unfinishedIds(tx, { id }),
      lock: (tx, ids) =>
        tx
          .select({ id: matches.id })
          .from(matches)
          .where(inArray(matches.id, ids))
          // In the order in which moves lock them, whatever the database's language.
          .orderBy(sql`${matches.id} collate "C"`)
          .for("no key update"),
      async inUse(tx, id) {
        const unfinished = await loadMatches(tx, await unfinishedIds(tx, { id }));
        return unfinished.some((match) => seatsInPlay(match).some((seat) => match.seats[seat].userId === id));
      },
    },

    async accountWithdrawn(id) {
      for (const match of await loadMatches(db, await unfinishedIds(db, { id }))) {
        if (userIdsOf(match).length === 1) await discardSolo(runtime, match.id);
        else
          for (const seat of seatsOf(match, { id }))
            await resign(runtime, { id }, { id: match.id, seat }).catch(unlessRefused);
      }
    },

    accountErased: (tx, userId) =>
      tx.update(matchSeats).set({ label: null, notes: {} }).where(eq(matchSeats.userId, userId)),

    async guestMerged(tx, guest, account) {
      // A move that was decided with the old seats then fails to commit, and is decided again.
      await tx
        .update(matches)
        .set({ revision: sql`${matches.revision} + 1` })
        .where(inArray(matches.id, await unfinishedIds(tx, guest)));
      await tx.update(matchSeats).set({ userId: account.id }).where(movingSeats(guest.id, account.id));
      limits.requireWithin("unfinishedMatches", (await unfinishedIds(tx, account)).length);
    },
  };
}
