import { saves } from "@/db/schema";
import { lockUsers } from "../accounts/find";
import type { Player } from "../accounts/player";
import { refused } from "../errors";
import { discardSolo, loadSolo } from "../matches/solo";
import { vote } from "../matches/vote";
import type { Runtime } from "../runtime";
import { getSave } from "./get";

/**
 * Makes a solo match the player's one save of its mode, and pauses it. Another unfinished save is closed, but only
 * if `replace` names it: the player must have been asked about that very game.
 */
export async function putSave(
  runtime: Runtime,
  player: Player,
  { id, replace }: { id: string; replace?: string },
): Promise<void> {
  const { mode, status } = await loadSolo(runtime, player, id);
  if (status === "finished") throw refused("match-over");

  const replaced = await runtime.db.transaction(async (tx) => {
    await lockUsers(tx, [player.id]);
    const old = await getSave(tx, player, mode);
    const lost = old && !old.ended && old.id !== id ? old.id : null;
    if (lost !== null && lost !== replace) throw refused("save-exists");
    await tx
      .insert(saves)
      .values({ userId: player.id, mode, matchId: id })
      .onConflictDoUpdate({ target: [saves.userId, saves.mode], set: { matchId: id } });
    return lost;
  });

  await vote(runtime, player, "pause", { id, agree: true });
  if (replaced !== null) await discardSolo(runtime, replaced);
}
