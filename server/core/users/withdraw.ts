import { and, eq } from "drizzle-orm";
import { lobbies, lobbyMembers, seekers } from "@/db/schema";
import { Refused } from "@/server/base/errors";
import { callOffChallenges, callOffRematches } from "@/server/features/lobbies/call-off";
import { unseat } from "@/server/features/lobbies/leave";
import { changeLobby } from "@/server/features/lobbies/record";
import { resign } from "../matches/commands/resign";
import { discardSolo } from "../matches/commands/solo";
import { unfinishedIds } from "../matches/queries/unfinished";
import { loadMatches, seatsOf, userIdsOf } from "../matches/storage/record";
import type { Runtime } from "../runtime";
import { revokeSignIns } from "./sign-ins";

/** A seat may be out already, or the match over by now. */
function unlessRefused(error: unknown): void {
  if (!(error instanceof Refused)) throw error;
}

/**
 * Signs a player out everywhere and takes them out of all that is under way, so that nobody is left waiting. Resolves to
 * the ids of the matches that they have left.
 */
export async function withdraw(runtime: Runtime, userId: number): Promise<string[]> {
  const { db } = runtime;
  const player = { id: userId };
  await revokeSignIns(runtime, userId);
  await db.delete(seekers).where(eq(seekers.userId, userId));
  const waiting = await db
    .select({ id: lobbies.id })
    .from(lobbyMembers)
    .innerJoin(lobbies, eq(lobbies.id, lobbyMembers.lobbyId))
    .where(and(eq(lobbyMembers.userId, userId), eq(lobbies.status, "open")));
  for (const { id } of waiting) {
    await changeLobby(runtime, id, async (tx, lobby) => lobby.status === "open" && unseat(tx, lobby, userId));
  }
  await callOffChallenges(runtime, { to: userId }, "closed");
  await callOffRematches(runtime, [userId]);
  const unfinished = await unfinishedIds(db, player);
  for (const match of await loadMatches(db, unfinished)) {
    if (userIdsOf(match).length === 1) await discardSolo(runtime, match.id);
    else
      for (const seat of seatsOf(match, player))
        await resign(runtime, player, { id: match.id, seat }).catch(unlessRefused);
  }
  return unfinished;
}
