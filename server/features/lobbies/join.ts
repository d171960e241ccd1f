import { lobbyMembers } from "@/db/schema";
import { refused } from "@/server/base/errors";
import { topics } from "@/server/base/realtime/signals";
import type { Runtime } from "@/server/core/runtime";
import { requireSpeakingTerms } from "@/server/core/users/blocks";
import { lockPlayer } from "@/server/core/users/find";
import type { Player } from "@/server/core/users/player";
import { admitToSeat } from "./admit";
import { changeLobby, isMember, requireOpen } from "./record";
import { nextPosition } from "./seats";
import { startIfFull, startMatch } from "./start";

/** Joining twice is joining once. Whoever takes the last seat starts the match. This also accepts a challenge. */
export async function joinLobby(runtime: Runtime, player: Player, id: string): Promise<void> {
  const seenAt = await runtime.clock.now();
  const filled = await changeLobby(runtime, id, async (tx, lobby) => {
    if (isMember(lobby, player)) return false;
    requireOpen(lobby);
    if ((lobby.invitedId ?? player.id) !== player.id || lobby.removed.includes(player.id)) throw refused("not-invited");
    await requireSpeakingTerms(
      tx,
      player.id,
      lobby.members.map((member) => member.id),
    );
    await lockPlayer(tx, player);
    await admitToSeat(tx, runtime.limits, player);
    await tx.insert(lobbyMembers).values({ lobbyId: id, userId: player.id, position: nextPosition(lobby), seenAt });
    return startIfFull(tx, lobby);
  });
  runtime.hub.publish(topics.ownLobbies(player.id));
  runtime.presence.touch(topics.lobby(id), player.id);
  if (filled) await startMatch(runtime, id);
}
