import type { Player } from "../accounts/player";
import { follow, patiently } from "../realtime/follow";
import { topics, type Signal } from "../realtime/signals";
import type { Runtime } from "../runtime";
import { openMatch, readUpdate, type Update } from "./read";
import { seatsOf, type Commit } from "./record";
import { entries, snapshot, viewerOf } from "./snapshot";

/** The commits that follow `version` without a gap, if the signals hold them all; otherwise null. */
function commitsAfter(version: number, signals: Signal[]): Commit[] | null {
  const commits: Commit[] = [];
  for (const signal of signals) {
    if (signal.kind !== "moved") return null;
    if (signal.version <= version) continue;
    if (!signal.commit || signal.version !== version + commits.length + 1) return null;
    commits.push(signal.commit);
  }
  return commits;
}

async function updateOf(runtime: Runtime, player: Player | null, commits: Commit[]): Promise<Update> {
  const { match } = commits[commits.length - 1];
  const rows = commits.map(({ row }) => row);
  return { match: await snapshot(runtime, match, player), entries: entries(match, rows, viewerOf(match, player)) };
}

/** An update each time the version rises past `after`, or at once if that is null. No entry comes twice. */
export async function* watchMatch(
  runtime: Runtime,
  player: Player | null,
  id: string,
  after: number | null,
  abort?: AbortSignal,
): AsyncGenerator<Update> {
  const opened = await patiently(abort, () => openMatch(runtime, player, id));
  const leave =
    player && seatsOf(opened, player).length > 0 ? runtime.presence.attend(topics.table(id), player.id) : null;
  let version = after === null || after > opened.version ? -1 : after;
  try {
    for await (const signals of follow(runtime.hub, topics.match(id), abort)) {
      const commits = commitsAfter(version, signals);
      if (commits?.length === 0) continue;
      const update = await patiently(abort, () =>
        commits ? updateOf(runtime, player, commits) : readUpdate(runtime, player, id, version),
      );
      if (update.match.version <= version) continue;
      version = update.match.version;
      yield update;
    }
  } finally {
    leave?.();
  }
}
