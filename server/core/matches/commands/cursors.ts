import { modeOf } from "@/games/registry";
import { topics } from "@/server/base/realtime/signals";
import type { Player } from "../../users/player";
import { requireSeats } from "../machine/record";
import type { MatchRuntime } from "../runtime";
import { loadMatch } from "../storage/load";

/** Shows the others where an active seat points. What a waiting seat is eyeing stays its own. */
export function point(
  runtime: MatchRuntime,
  player: Player,
  { id, seat, cursor }: { id: string; seat: number; cursor: number | null },
): Promise<void> {
  return runtime.queues.run(topics.table(id), async () => {
    const match = await loadMatch(runtime.db, id);
    requireSeats(match, player, seat);
    const active = match.status === "playing" && modeOf(match.mode).activeSeats(match.state).includes(seat);
    if (active) runtime.hub.publish(topics.table(id), { kind: "cursor", seat, cursor });
  });
}
