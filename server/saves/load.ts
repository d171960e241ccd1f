import type { Player } from "../accounts/player";
import { refused } from "../errors";
import { vote } from "../matches/vote";
import type { Runtime } from "../runtime";
import { getSave } from "./get";

/** Resumes the saved match. The save goes on naming it. */
export async function loadSave(runtime: Runtime, player: Player, mode: string): Promise<{ id: string }> {
  const save = await getSave(runtime.db, player, mode);
  if (!save) throw refused("no-save");
  if (save.ended) throw refused("save-ended");
  await vote(runtime, player, "resume", { id: save.id, agree: true });
  return { id: save.id };
}
