import { tracked, type TrackedEnvelope } from "@trpc/server";
import { follow, type Once, type Subscriber } from "@/server/base/realtime/follow";
import { topics, type Signal } from "@/server/base/realtime/signals";
import type { MatchRuntime } from "../runtime";
import type { Player } from "../../users/player";
import { seatsOf, type Commit } from "../machine/record";
import { openMatch, updateSince, type Update } from "./read";
import { entries, snapshot, viewerOf } from "./snapshot";

/** The commits that follow `version` without a gap, if the signals hold them all; otherwise null. */
function commitsAfter(version: number, signals: Signal[]): Commit[] | null {
  const commits: Commit[] = [];
  for (const signal of signals) {
    if (signal.kind !== "moved") return null;
    if (signal.version <= version) continue;
    if (!signal.commit || signal.version !== version + commits.length + 1) return null;
    commits.push(signal.commit as Commit);
  }
  return commits;
}

async function updateOf(runtime: MatchRuntime, player: Player | null, commits: Commit[]): Promise<Update> {
  const { match } = commits[commits.length - 1];
  const rows = commits.map(({ row }) => row);
  return { match: await snapshot(runtime, match, player), entries: entries(match, rows, viewerOf(match, player)) };
}

/** An update each time the version rises past `after`, or at once if that is null. No entry comes twice. */
export function watchMatch(
  runtime: MatchRuntime,
  player: Player | null,
  id: string,
  after: number | null,
  subscriber: Subscriber,
): AsyncIterable<TrackedEnvelope<Update>> {
  let version = after ?? -1;
  let opened = false;
  let leave: (() => void) | undefined;

  async function load(once: Once): Promise<Update> {
    const match = await openMatch(runtime, player, id, once);
    if (!opened) {
      opened = true;
      if (player && seatsOf(match, player).length > 0) leave = runtime.presence.attend(topics.table(id), player.id);
      // As after a restore from a backup.
      if (version > match.version) version = -1;
    }
    return updateSince(runtime, player, match, version, once);
  }

  return follow(runtime, [topics.match(id)], subscriber, {
    async read({ signals, once }) {
      const commits = commitsAfter(version, signals);
      if (commits?.length === 0) return [];
      const update = await (commits ? updateOf(runtime, player, commits) : load(once));
      if (update.match.version <= version) return [];
      version = update.match.version;
      return [tracked(String(version), update)];
    },
    close: () => leave?.(),
  });
}
