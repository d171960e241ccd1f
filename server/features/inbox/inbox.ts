import { changesOf, follow, type Subscriber } from "@/server/base/realtime/follow";
import { topics } from "@/server/base/realtime/signals";
import { listUnfinished, WAITS_ON_PLAYER, type UnfinishedMatch } from "@/server/core/matches/queries/unfinished";
import type { Runtime } from "@/server/core/runtime";
import type { Player } from "@/server/core/users/player";
import { listChallenges } from "../lobbies/challenge";
import type { ListedLobby } from "../lobbies/list";
import { listRematchOffers, type RematchOffer } from "../lobbies/rematch";
import { latestResults, pastMatches, type PastMatch } from "../profiles/history";
import { markSeen, UNSEEN } from "../rankings/unseen";

const MOST_RESULTS = 30;

export interface Inbox {
  /** The matches that wait on the player. */
  turns: UnfinishedMatch[];
  challenges: ListedLobby[];
  rematches: RematchOffer[];
  /** Of matches that ended while the player was away, until they are cleared. */
  results: PastMatch[];
}

export async function getInbox(runtime: Runtime, player: Player): Promise<Inbox> {
  const { db } = runtime;
  const [unfinished, challenges, rematches, unseen] = await Promise.all([
    listUnfinished(runtime, player),
    listChallenges(db, player),
    listRematchOffers(db, player),
    latestResults(db, player.id, UNSEEN, MOST_RESULTS),
  ]);
  return {
    turns: unfinished.filter(({ stands }) => WAITS_ON_PLAYER.includes(stands)),
    challenges,
    rematches,
    results: await pastMatches(db, unseen, player),
  };
}

export function watchInbox(runtime: Runtime, player: Player, subscriber: Subscriber): AsyncIterable<Inbox> {
  const reader = changesOf(({ once }) => once("inbox", () => getInbox(runtime, player)));
  return follow(runtime, [topics.waiting(player.id)], subscriber, reader);
}

/** That of one match, or all. */
export async function clearResults({ db, hub }: Runtime, player: Player, matchId?: string): Promise<void> {
  await markSeen(db, player.id, matchId);
  hub.publish(topics.waiting(player.id));
}
