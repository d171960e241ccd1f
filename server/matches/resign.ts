import type { Player } from "../accounts/player";
import type { Runtime } from "../runtime";
import { advance } from "./advance";
import { requireSeats } from "./record";

/** In a game played alone, this ends the game with the score as it stands. */
export async function resign(runtime: Runtime, player: Player, id: string): Promise<{ version: number }> {
  const { version } = await advance(runtime, id, (match) => ({ type: "resign", seat: requireSeats(match, player)[0] }));
  return { version };
}
