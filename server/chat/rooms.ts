import type { Db } from "@/db/connect";
import type { Player } from "../accounts/player";
import { refused } from "../errors";
import { findLobby, isMember } from "../lobbies/record";
import { loadVisible } from "../matches/access";
import { findMatch, seatsOf } from "../matches/record";
import { alone, type Once } from "../realtime/follow";

/**
 * A lobby's room is for its players. A match's room is for its spectators, who could otherwise help, so its players are
 * let in only once it is over.
 */
export async function requireRoom(db: Db, player: Player, room: string, once: Once = alone): Promise<void> {
  const lobby = await once("lobby", () => findLobby(db, room));
  if (lobby) {
    if (!isMember(lobby, player)) throw refused("not-in-lobby");
    return;
  }
  if (!(await once("any match", () => findMatch(db, room)))) throw refused("unknown-lobby");
  const match = await loadVisible(db, player, room, once);
  if (match.status !== "finished" && seatsOf(match, player).length > 0)
    throw refused("match-in-play", "You can read the spectators' chat when the match is over.");
}
