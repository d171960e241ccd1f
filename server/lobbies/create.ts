import { lobbies, lobbyMembers } from "@/db/schema";
import type { Player } from "../accounts/player";
import { refused } from "../errors";
import { newId } from "../ids";
import { readTerms } from "../matches/create";
import { topics } from "../realtime/signals";
import type { Runtime } from "../runtime";
import { admitToSeat } from "./admit";
import type { LobbyRecord } from "./record";

type Request = Pick<LobbyRecord, "mode" | "seats" | "visibility"> & { options?: unknown };

export async function createLobby(
  { db, hub, clock, limits }: Runtime,
  player: Player,
  request: Request,
): Promise<{ id: string }> {
  const { seats, visibility } = request;
  await limits.spend("newGame", player.id);
  const { mode, options } = readTerms(request);
  if (seats < 2) throw refused("bad-seats", "A lobby needs at least two seats.");
  await admitToSeat(db, limits, player);

  const id = newId();
  const seenAt = await clock.now();
  await db.transaction(async (tx) => {
    await tx.insert(lobbies).values({ id, mode: mode.id, options, seats, visibility, status: "open" });
    await tx.insert(lobbyMembers).values({ lobbyId: id, userId: player.id, position: 0, seenAt });
  });
  hub.publish(topics.lobbyList);
  return { id };
}
