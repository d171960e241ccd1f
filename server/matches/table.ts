import { modeOf } from "@/games/registry";
import type { Player } from "../accounts/player";
import { refused } from "../errors";
import { follow } from "../realtime/follow";
import { topics } from "../realtime/signals";
import type { Runtime } from "../runtime";
import { loadMatch, maySee, requireSeats } from "./record";
import { snapshot, type Snapshot } from "./snapshot";

/** What changes at a match without being a move, and so has no version. */
export type TableNews = { type: "seats"; match: Snapshot } | { type: "cursor"; seat: number; cursor: number | null };

export async function* watchTable(
  runtime: Runtime,
  player: Player | null,
  id: string,
  abort?: AbortSignal,
): AsyncGenerator<TableNews> {
  for await (const signals of follow(runtime.hub, topics.table(id), abort)) {
    if (signals.some(({ kind }) => kind === "changed")) {
      const match = await loadMatch(runtime.db, id);
      if (!maySee(match, player)) throw refused("unknown-match");
      yield { type: "seats", match: await snapshot(runtime, match, player) };
    }
    for (const signal of signals) {
      if (signal.kind === "cursor") yield { type: "cursor", seat: signal.seat, cursor: signal.cursor };
    }
  }
}

/** Shows the others where an active seat points. What a waiting seat is eyeing stays its own. */
export function point(
  runtime: Runtime,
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
