import { saves } from "@/db/schema";
import { refused } from "@/server/base/errors";
import { advance } from "@/server/core/matches/commands/advance";
import { discardSolo, loadSolo } from "@/server/core/matches/commands/solo";
import type { Runtime } from "@/server/core/runtime";
import { lockPlayer } from "@/server/core/users/find";
import type { Player } from "@/server/core/users/player";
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
  const { mode } = await loadSolo(runtime, player, id);
  let lost: string | undefined;
  await advance(
    runtime,
    id,
    () => ({ type: "save", seat: 0 }),
    async (tx) => {
      await lockPlayer(tx, player);
      const old = await getSave(tx, player, mode);
      lost = old && !old.ended && old.id !== id ? old.id : undefined;
      if (lost !== undefined && lost !== replace) throw refused("save-exists");
      await tx
        .insert(saves)
        .values({ userId: player.id, mode, matchId: id })
        .onConflictDoUpdate({ target: [saves.userId, saves.mode], set: { matchId: id } });
    },
  );
  if (lost !== undefined) await discardSolo(runtime, lost);
}
