import type { Db } from "@/db/connect";
import { topics } from "@/server/base/realtime/signals";
import { deal, insertMatch, newMatch } from "@/server/core/matches/commands/create";
import { userIdsOf } from "@/server/core/matches/storage/record";
import type { Runtime } from "@/server/core/runtime";
import { lockUsers, mayPlay } from "@/server/core/users/find";
import { haveAllMetTooOften, MET_TOO_OFTEN, recentParts } from "../rankings/farming";
import { changeLobby, clearRematch, loadLobby, updateLobby, type LobbyRecord } from "./record";
import { seatsIn } from "./seats";
import { termsOf } from "./terms";

/** For whoever has just added a seat to `before`. If it is true, they call `startMatch` once that is committed. */
export async function startIfFull(tx: Db, before: LobbyRecord): Promise<boolean> {
  const full = seatsIn(before).length + 1 === before.seats;
  if (full) await updateLobby(tx, before.id, { status: "starting" });
  return full;
}

async function start(runtime: Runtime, id: string): Promise<void> {
  const { db, hub, clock } = runtime;
  const loaded = await loadLobby(db, id);
  const { status, matchCount, members: seated } = loaded;
  if (status !== "starting") return;
  const terms = termsOf(loaded);
  const dealt = await deal(runtime, seated.at(0)?.id ?? id, terms);
  const now = await clock.now();

  const members = await changeLobby(runtime, id, async (tx, lobby) => {
    if (lobby.status !== "starting" || lobby.matchCount !== matchCount) return [];
    const seats = seatsIn(lobby);
    const accounts = await lockUsers(
      tx,
      lobby.members.map((member) => member.id),
    );
    // An account has been deleted or banned in the meantime.
    if (seats.length < lobby.seats || !accounts.every(mayPlay))
      return updateLobby(tx, id, { status: "closed" }).then(() => []);
    // Each rematch moves the first turn one player on.
    const sitters = seats.map((_, seat) => seats[(seat + matchCount) % seats.length]);
    const fresh = newMatch(terms, dealt, sitters, now, {
      lobbyId: id,
      isPrivate: lobby.visibility === "link",
      awaited: sitters.flatMap(({ userId }, seat) => (userId === null ? [] : [seat])),
    });
    // Said at the start, so that nobody plays for a rating that they cannot get.
    const userIds = userIdsOf(fresh.match);
    if (fresh.match.unranked === null && haveAllMetTooOften(await recentParts(tx, userIds), userIds))
      fresh.match.unranked = MET_TOO_OFTEN;
    await insertMatch(tx, fresh);
    await updateLobby(tx, id, { status: "started", matchId: fresh.match.id, matchCount: matchCount + 1 });
    await clearRematch(tx, id);
    return lobby.members;
  });
  for (const member of members) for (const topic of [topics.player, topics.inbox]) hub.publish(topic(member.id));
}

/** Deals the match of a `starting` lobby, once however many try. If it fails, the next sweep tries again. */
export async function startMatch(runtime: Runtime, id: string): Promise<void> {
  await runtime.queues
    .run(topics.lobby(id), () => start(runtime, id))
    .catch((error: unknown) => runtime.log.error({ error, lobby: id }, "A match could not be started"));
}
