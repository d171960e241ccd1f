import type { Db } from "@/db/connect";
import { refused } from "@/server/base/errors";
import { alone, type Once } from "@/server/base/realtime/follow";
import { loadVisible } from "@/server/core/matches/queries/access";
import { findMatch, seatsOf } from "@/server/core/matches/storage/record";
import type { Player } from "@/server/core/users/player";
import { findLobby, isMember } from "../lobbies/record";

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
