import { refused } from "@/server/base/errors";
import { vote } from "@/server/core/matches/commands/vote";
import type { Runtime } from "@/server/core/runtime";
import type { Player } from "@/server/core/users/player";
import { getSave } from "./get";

/** Resumes the saved match. The save goes on naming it. */
export async function loadSave(runtime: Runtime, player: Player, mode: string): Promise<{ id: string }> {
  const save = await getSave(runtime.db, player, mode);
  if (!save) throw refused("no-save");
  if (save.ended) throw refused("save-ended");
  await vote(runtime, player, "resume", { id: save.id, agree: true });
  return { id: save.id };
}
