import { and, eq, inArray, ne, or } from "drizzle-orm";
import * as tables from "@/db/schema";
import { topics } from "../realtime/signals";
import type { Runtime } from "../runtime";
import { confirmPassword } from "./change-password";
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

/** Removes all that is the user's. Their matches stay whole for their rivals, with the name taken out. */
export async function eraseAccount(runtime: Runtime, userId: number): Promise<void> {
  await withdraw(runtime, userId);
  await runtime.db.transaction(async (tx) => {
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
    const joined = tx.select({ id: lobbyMembers.lobbyId }).from(lobbyMembers).where(eq(lobbyMembers.userId, userId));
    await tx
      .update(lobbies)
      .set({ extras: [] })
      .where(and(inArray(lobbies.id, joined), ne(lobbies.status, "open")));
    await tx.delete(lobbyMembers).where(eq(lobbyMembers.userId, userId));
  });
  runtime.hub.publish(topics.names);
}

export async function deleteAccount(runtime: Runtime, player: Player, password: string): Promise<void> {
  await confirmPassword(runtime, player, password);
  await eraseAccount(runtime, player.id);
}
