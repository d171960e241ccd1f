import { and, desc, eq } from "drizzle-orm";
import { lobbies } from "@/db/schema";
import type { Runtime } from "@/server/core/runtime";
import { changeLobby, clearRematch, seatedIn, updateLobby } from "./record";

/** Nobody is looking at an older one, and its rematch is refused all the same. */
const MOST_RECENT_LOBBIES = 20;

/** Ends the open challenges to a player: all, or those `from` one other. */
export async function callOffChallenges(
  runtime: Runtime,
  { to, from }: { to: number; from?: number },
  status: "closed" | "declined",
): Promise<void> {
  const { db } = runtime;
  const sender = from === undefined ? undefined : seatedIn(db, from);
  const waiting = and(eq(lobbies.status, "open"), eq(lobbies.invitedId, to), sender);
  for (const { id } of await db.select({ id: lobbies.id }).from(lobbies).where(waiting)) {
    await changeLobby(runtime, id, async (tx, lobby) => lobby.status === "open" && updateLobby(tx, id, { status }));
  }
}

/** Takes back the offers of a rematch where all these players sit, and tells those who are looking. */
export async function callOffRematches(runtime: Runtime, userIds: number[]): Promise<void> {
  const { db } = runtime;
  const recent = db
    .select({ id: lobbies.id })
    .from(lobbies)
    .where(and(eq(lobbies.status, "started"), ...userIds.map((id) => seatedIn(db, id))))
    .orderBy(desc(lobbies.createdAt))
    .limit(MOST_RECENT_LOBBIES);
  for (const { id } of await recent) await changeLobby(runtime, id, (tx) => clearRematch(tx, id));
}
