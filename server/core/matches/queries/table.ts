import { modeOf } from "@/games/registry";
import { follow, type Subscriber } from "@/server/base/realtime/follow";
import { topics } from "@/server/base/realtime/signals";
import type { Runtime } from "../../runtime";
import type { Player } from "../../users/player";
import { readNotes, sheetOf, type Notes } from "../commands/notes";
import { loadMatch, requireSeats, seatsOf } from "../storage/record";
import { loadVisible } from "./access";
import { snapshot, type Snapshot } from "./snapshot";

/** What changes at a match without being a move, and so has no version. */
export type TableNews =
  | { type: "seats"; match: Snapshot }
  | { type: "cursor"; seat: number; cursor: number | null }
  | { type: "notes"; notes: Notes };

export function watchTable(
  runtime: Runtime,
  player: Player | null,
  id: string,
  subscriber: Subscriber,
): AsyncIterable<TableNews> {
  const { db } = runtime;
  let sheet: number | null = null;
  return follow(runtime, [topics.table(id)], subscriber, {
    async read({ signals, once }) {
      const news: TableNews[] = [];
      const changed = signals.some(({ kind }) => kind === "changed");
      if (changed) {
        const match = await loadVisible(db, player, id, once);
        sheet = player && seatsOf(match, player).length > 0 ? sheetOf(match, player) : null;
        news.push({ type: "seats", match: await snapshot(runtime, match, player) });
      }
      const seat = sheet;
      if (seat !== null && (changed || signals.some((signal) => signal.kind === "notes" && signal.seat === seat)))
        news.push({ type: "notes", notes: await once(`notes ${seat}`, () => readNotes(db, id, seat)) });
      for (const signal of signals) {
        if (signal.kind === "cursor") news.push({ type: "cursor", seat: signal.seat, cursor: signal.cursor });
      }
      return news;
    },
  });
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
