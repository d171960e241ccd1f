import { modeOf } from "@/games/registry";
import type { Player } from "../accounts/player";
import { follow, patiently } from "../realtime/follow";
import { topics } from "../realtime/signals";
import type { Runtime } from "../runtime";
import { loadVisible } from "./access";
import { readNotes, sheetOf, type Notes } from "./notes";
import { loadMatch, requireSeats, seatsOf } from "./record";
import { snapshot, type Snapshot } from "./snapshot";

/** What changes at a match without being a move, and so has no version. */
export type TableNews =
  | { type: "seats"; match: Snapshot }
  | { type: "cursor"; seat: number; cursor: number | null }
  | { type: "notes"; notes: Notes };

export async function* watchTable(
  runtime: Runtime,
  player: Player | null,
  id: string,
  abort?: AbortSignal,
): AsyncGenerator<TableNews> {
  const { db, hub } = runtime;
  const first = await patiently(abort, () => loadVisible(db, player, id));
  const look = async (): Promise<Snapshot> => snapshot(runtime, await loadMatch(db, id), player);
  const writer = player && seatsOf(first, player).length > 0 ? player : null;
  for await (const signals of follow(hub, topics.table(id), abort)) {
    const changed = signals.some(({ kind }) => kind === "changed");
    if (changed) yield { type: "seats", match: await patiently(abort, look) };
    if (
      writer &&
      (changed || signals.some((signal) => signal.kind === "notes" && signal.seat === sheetOf(first, writer)))
    )
      yield { type: "notes", notes: await patiently(abort, () => readNotes(db, first, writer)) };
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
