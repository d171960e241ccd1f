import { modeOf } from "@/games/registry";
import { topics } from "../realtime/signals";
import type { Runtime } from "../runtime";
import { commit } from "./commit";
import { loadMatch, type LogRow, type MatchRecord } from "./record";
import { overdue, transition, type Command } from "./transition";

/** What a list of matches shows of one. */
function headline({ mode, state, status, agreed }: MatchRecord): string {
  return JSON.stringify([status, agreed, modeOf(mode).activeSeats(state)]);
}

function publish({ hub }: Runtime, before: MatchRecord, match: MatchRecord, row: LogRow | null): void {
  if (row) hub.publish(topics.match(match.id), { kind: "moved", version: row.version, commit: { match, row } });
  else hub.publish(topics.table(match.id));
  if (!row || headline(before) !== headline(match))
    for (const { userId } of match.seats) hub.publish(topics.player(userId));
}

/**
 * The one way in which a match changes: load, apply, commit, and only then publish. Whatever is overdue happens
 * first. `decide` is asked again whenever another commit has come between, so it must do nothing but decide.
 */
export function advance(
  runtime: Runtime,
  id: string,
  decide: (match: MatchRecord) => Command | null,
): Promise<MatchRecord> {
  // The queue keeps one connection's actions in order. Between processes, the revision check does the guarding.
  return runtime.queues.run(id, async () => {
    for (;;) {
      const before = await loadMatch(runtime.db, id);
      const now = await runtime.clock.now();
      const due = overdue(before, now);
      const command = due ? null : decide(before);
      const change = due ?? (command && transition(before, command, now));
      if (!change) return before;

      const match = await commit(runtime.db, change);
      if (!match) continue;
      publish(runtime, before, match, change.row);
      if (!due) return match;
    }
  });
}
