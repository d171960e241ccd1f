import { lobbyMembers } from "@/db/schema";
import { lockPlayer, mayPlay } from "../accounts/find";
import type { Player } from "../accounts/player";
import { refused } from "../errors";
import { admitToMatch } from "../matches/unfinished";
import { topics } from "../realtime/signals";
import type { Runtime } from "../runtime";
import { changeLobby, clearRematch, inPlay, isMember, membership, updateLobby } from "./record";
import { seatsIn } from "./seats";
import { startMatch } from "./start";

/** Offers or accepts a rematch, which starts once all have. A no takes back every offer. */
export async function voteRematch(
  runtime: Runtime,
  player: Player,
  { id, agree }: { id: string; agree: boolean },
): Promise<void> {
  if (agree) await runtime.limits.spend("newGame", player.id);
  const agreed = await changeLobby(runtime, id, async (tx, lobby) => {
    if (!isMember(lobby, player)) throw refused("not-in-lobby");
    if (await inPlay(tx, lobby)) throw refused("match-in-play");
    if (lobby.matchId === null || seatsIn(lobby).length < lobby.seats) throw refused("no-rematch");
    if (!agree) {
      await clearRematch(tx, id);
      return false;
    }
    const others = await lockPlayer(
      tx,
      player,
      lobby.members.map((member) => member.id),
    );
    if (!others.every(mayPlay)) throw refused("no-rematch");
    await admitToMatch(tx, runtime.limits, player);
    await tx.update(lobbyMembers).set({ wantsRematch: true }).where(membership(id, player.id));
    if (!lobby.members.every((member) => member.wantsRematch || member.id === player.id)) return false;
    await updateLobby(tx, id, { status: "starting" });
    return true;
  });
  runtime.presence.touch(topics.lobby(id), player.id);
  if (agreed) await startMatch(runtime, id);
}
