import { follow, type Subscriber } from "@/server/base/realtime/follow";
import { topics } from "@/server/base/realtime/signals";
import type { MatchRuntime } from "../runtime";
import type { Player } from "../../users/player";
import { notesSeatOf, readNotes, type Notes } from "../commands/notes";
import { loadVisible } from "../commands/access";
import { seatsOf } from "../machine/record";
import { snapshot, type Snapshot } from "./snapshot";

/** What changes at a match without being a move, and so has no version. */
export type TableNews =
  | { type: "seats"; match: Snapshot }
  | { type: "cursor"; seat: number; cursor: number | null }
  | { type: "notes"; notes: Notes };

export function watchTable(
  runtime: MatchRuntime,
  player: Player | null,
  id: string,
  subscriber: Subscriber,
): AsyncIterable<TableNews> {
  const { db } = runtime;
  let notesSeat: number | null = null;
  return follow(runtime, [topics.table(id)], subscriber, {
    async read({ signals, once }) {
      const news: TableNews[] = [];
      const changed = signals.some(({ kind }) => kind === "changed");
      if (changed) {
        const match = await loadVisible(runtime, player, id, once);
        notesSeat = player && seatsOf(match, player).length > 0 ? notesSeatOf(match, player) : null;
        news.push({ type: "seats", match: await snapshot(runtime, match, player) });
      }
      const seat = notesSeat;
      if (seat !== null && (changed || signals.some((signal) => signal.kind === "notes" && signal.seat === seat)))
        news.push({ type: "notes", notes: await once(`notes ${seat}`, () => readNotes(db, id, seat)) });
      for (const signal of signals) {
        if (signal.kind === "cursor") news.push({ type: "cursor", seat: signal.seat, cursor: signal.cursor });
      }
      return news;
    },
  });
}
