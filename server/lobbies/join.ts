import { lobbyMembers } from "@/db/schema";
import type { Player } from "../accounts/player";
import { refused } from "../errors";
import type { Runtime } from "../runtime";
import { admitToSeat } from "./admit";
import { changeLobby, isMember, setStatus } from "./record";
import { startMatch } from "./start";

/** Joining twice is joining once. Whoever takes the last seat starts the match. */
export async function joinLobby(runtime: Runtime, player: Player, id: string): Promise<void> {
  const seenAt = await runtime.clock.now();
  const filled = await changeLobby(runtime, id, async (tx, lobby) => {
    if (isMember(lobby, player)) return false;
    if (lobby.status !== "open") throw refused(lobby.status === "closed" ? "lobby-closed" : "lobby-full");
    await admitToSeat(tx, runtime.limits, player);
    const position = Math.max(...lobby.members.map((member) => member.position)) + 1;
    await tx.insert(lobbyMembers).values({ lobbyId: id, userId: player.id, position, seenAt });
    if (lobby.members.length + 1 < lobby.seats) return false;
    await setStatus(tx, id, "starting");
    return true;
  });
  if (filled) await startMatch(runtime, id);
}
