import { MODES } from "@/games/registry";
import { Refused, refused } from "@/server/base/errors";
import { startSolo } from "@/server/core/matches/commands/solo";
import type { Runtime } from "@/server/core/runtime";
import type { Player } from "@/server/core/users/player";

/** Goes on with a game that another program saved. Without `mode`, it is the first that reads saves. */
export function importSave(
  runtime: Runtime,
  player: Player,
  given: { text: string; mode?: string },
): Promise<{ id: string }> {
  const mode = MODES.find((candidate) => "importSave" in candidate && candidate.id === (given.mode ?? candidate.id));
  const read = mode?.importSave?.(given.text);
  if (!mode || !read) throw refused("unknown-mode", "That game has no saves to import.");
  if (!read.ok) throw new Refused(read.refusal, "BAD_REQUEST");
  return startSolo(runtime, player, { mode: mode.id, options: read.value });
}
