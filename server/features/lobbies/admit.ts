import type { Db } from "@/db/connect";
import { lobbies } from "@/db/schema";
import type { Limits } from "@/server/base/limits";
import { admitToMatch } from "@/server/core/matches/queries/unfinished";
import type { Player } from "@/server/core/users/player";
import { waitingIn } from "./list";

/** Refuses a player who may not take one more seat. The caller holds the player's lock. */
export async function admitToSeat(tx: Db, limits: Limits, player: Player): Promise<void> {
  limits.admit("openLobbies", await tx.$count(lobbies, waitingIn(tx, player)));
  await admitToMatch(tx, limits, player);
}
