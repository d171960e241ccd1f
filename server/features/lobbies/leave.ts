import type { Db } from "@/db/connect";
import { lobbyMembers } from "@/db/schema";
import { refused } from "@/server/base/errors";
import type { Runtime } from "@/server/core/runtime";
import type { Player } from "@/server/core/users/player";
import { changeLobby, clearRematch, inPlay, isMember, membership, updateLobby, type LobbyRecord } from "./record";

/** Those who share the member's device go too. An empty lobby closes. */
export async function unseat(tx: Db, lobby: LobbyRecord, userId: number): Promise<void> {
  await tx.delete(lobbyMembers).where(membership(lobby.id, userId));
  await clearRematch(tx, lobby.id);
  await updateLobby(tx, lobby.id, {
    extras: lobby.extras.filter((extra) => "bot" in extra || extra.userId !== userId),
    status: lobby.members.every(({ id }) => id === userId) ? "closed" : lobby.status,
  });
}

export function leaveLobby(runtime: Runtime, player: Player, id: string): Promise<void> {
  return changeLobby(runtime, id, async (tx, lobby) => {
    if (!isMember(lobby, player)) return;
    if (await inPlay(tx, lobby)) throw refused("match-in-play", "The match has begun. Resign it to leave.");
    await unseat(tx, lobby, player.id);
  });
}
