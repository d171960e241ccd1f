import type { Db } from "@/db/connect";
import { lobbies } from "@/db/schema";
import type { Player } from "../accounts/player";
import type { Limits } from "../limits";
import { unfinishedIds } from "../matches/unfinished";
import { waitingIn } from "./read";

/** Refuses a player who may not take one more seat. */
export async function admitToSeat(db: Db, limits: Limits, player: Player): Promise<void> {
  limits.admit("openLobbies", await db.$count(lobbies, waitingIn(db, player)));
  limits.admit("unfinishedMatches", (await unfinishedIds(db, player)).length);
}
