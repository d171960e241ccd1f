import { eq, inArray, or } from "drizzle-orm";
import type { Db } from "@/db/connect";
import * as tables from "@/db/schema";
import { topics } from "@/server/base/realtime/signals";
import { callOffChallenges } from "@/server/features/lobbies/call-off";
import { unfinishedIds } from "../matches/queries/unfinished";
import type { Runtime } from "../runtime";
import { confirmPassword } from "./change-password";
import { lockUsers } from "./find";
import { DELETED_NAME } from "./names";
import type { Player } from "./player";
import { withdraw } from "./withdraw";

const { blocks, chatMessages, lobbies, lobbyMembers, matchSeats, reports, users } = tables;

/** In an order that their foreign keys allow. */
const OWNED = [
  tables.rankingEntries,
  tables.results,
  tables.totals,
  tables.ratings,
  tables.dailyTries,
  tables.saves,
  tables.designs,
  tables.identities,
  tables.signIns,
  tables.seekers,
];

/** False, with nothing changed, if the user has taken a seat since they `left` these matches. */
async function erase(tx: Db, userId: number, left: string[]): Promise<boolean> {
  const isMember = eq(lobbyMembers.userId, userId);
  const joined = inArray(lobbies.id, tx.select({ id: lobbyMembers.lobbyId }).from(lobbyMembers).where(isMember));
  const locked = await tx
    .select({ id: lobbies.id, status: lobbies.status })
    .from(lobbies)
    .where(joined)
    .orderBy(lobbies.id)
    .for("no key update");
  await lockUsers(tx, [userId]);
  const notOpen = new Set(locked.flatMap(({ id, status }) => (status === "open" ? [] : id)));
  const seats = await tx.select({ id: lobbyMembers.lobbyId }).from(lobbyMembers).where(isMember);
  if (seats.some(({ id }) => !notOpen.has(id))) return false;
  if ((await unfinishedIds(tx, { id: userId })).some((id) => !left.includes(id))) return false;

  // No name can hold "#", so the key clashes with none.
  const nameless = { name: DELETED_NAME, nameKey: `#${userId}`, passwordHash: null, recoveryHash: null };
  await tx
    .update(users)
    .set({ ...nameless, kind: "deleted", admin: false, muted: false, banned: false })
    .where(eq(users.id, userId));
  for (const table of OWNED) await tx.delete(table).where(eq(table.userId, userId));
  await tx.delete(blocks).where(or(eq(blocks.userId, userId), eq(blocks.blockedId, userId)));
  await tx.delete(reports).where(or(eq(reports.userId, userId), eq(reports.reporterId, userId)));
  await tx.update(chatMessages).set({ text: "" }).where(eq(chatMessages.userId, userId));
  await tx.update(matchSeats).set({ label: null, notes: {} }).where(eq(matchSeats.userId, userId));
  // Extra seats hold the names typed for pass-and-play, and are of no more use where there can be no rematch.
  await tx.update(lobbies).set({ extras: [] }).where(joined);
  await tx.delete(lobbyMembers).where(isMember);
  return true;
}

/** Removes all that is the user's. Their matches stay whole for their rivals, with the name taken out. */
export async function eraseAccount(runtime: Runtime, userId: number): Promise<void> {
  // A join or a rematch that was already under way may seat them again.
  for (let erased = false; !erased;) {
    const left = await withdraw(runtime, userId);
    erased = await runtime.db.transaction((tx) => erase(tx, userId, left));
  }
  // One may have been sent since they were withdrawn.
  await callOffChallenges(runtime, { to: userId }, "closed");
  runtime.hub.publish(topics.names);
}

export async function deleteAccount(runtime: Runtime, player: Player, password: string): Promise<void> {
  await confirmPassword(runtime, player, password);
  await eraseAccount(runtime, player.id);
}
