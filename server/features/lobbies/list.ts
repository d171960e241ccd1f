import { and, eq, isNull, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { lobbies } from "@/db/schema";
import { changesOf, follow, type Subscriber } from "@/server/base/realtime/follow";
import { summaryOf, type Summary } from "@/server/core/matches/queries/describe";
import type { Runtime } from "@/server/core/runtime";
import { blockedWith } from "@/server/core/users/blocks";
import { namesOf, type Names } from "@/server/core/users/names";
import type { Player } from "@/server/core/users/player";
import { isMember, lobbyTopics, seatedIn, selectLobbies, type LobbyRecord } from "./record";
import { rulesetOf } from "./ruleset";
import { seatsIn } from "./seats";

const MOST_LISTED = 100;

export interface ListedLobby extends Summary, Names {
  id: string;
  mode: string;
  game: string;
  seats: number;
  visibility: LobbyRecord["visibility"];
  seated: boolean;
}

export function listed(lobby: LobbyRecord, player: Player | null): ListedLobby {
  const { id, mode, seats, visibility } = lobby;
  const { mode: rules, options } = rulesetOf(lobby);
  return {
    id,
    mode,
    game: rules.game,
    ...summaryOf({ mode, options }),
    seats,
    visibility,
    seated: isMember(lobby, player),
    ...namesOf(seatsIn(lobby)),
  };
}

/** Selects the open lobbies in which a player is seated. */
export function waitingIn(db: Db, player: Player): SQL | undefined {
  return and(eq(lobbies.status, "open"), seatedIn(db, player.id));
}

/** What makes one viewer's list differ from another's. */
interface Personal {
  own: ListedLobby[];
  blocked: ReadonlySet<number>;
}

const VISITOR: Personal = { own: [], blocked: new Set() };

async function readPersonal(db: Db, player: Player | null): Promise<Personal> {
  if (!player) return VISITOR;
  const own = await selectLobbies(db, waitingIn(db, player), MOST_LISTED);
  return { own: own.map((lobby) => listed(lobby, player)), blocked: await blockedWith(db, player.id) };
}

interface PublicLobby {
  shown: ListedLobby;
  userIds: number[];
}

/** The same for every viewer. */
async function listPublic(db: Db): Promise<PublicLobby[]> {
  const toAll = and(eq(lobbies.status, "open"), eq(lobbies.visibility, "public"), isNull(lobbies.invitedId));
  const found = await selectLobbies(db, toAll, MOST_LISTED);
  return found.map((lobby) => ({ shown: listed(lobby, null), userIds: lobby.members.map(({ id }) => id) }));
}

function joined({ own, blocked }: Personal, open: PublicLobby[]): ListedLobby[] {
  const others = open.filter(
    ({ shown, userIds }) => !own.some(({ id }) => id === shown.id) && !userIds.some((id) => blocked.has(id)),
  );
  return [...own, ...others.map(({ shown }) => shown)];
}

/** The viewer's own open lobbies, then the newest public ones that no block keeps them out of. */
export async function listLobbies({ db }: Runtime, player: Player | null): Promise<ListedLobby[]> {
  return joined(await readPersonal(db, player), await listPublic(db));
}

/** A watcher's own lobbies and blocks are read again only when one of them has changed. */
export function watchLobbies(
  runtime: Runtime,
  player: Player | null,
  subscriber: Subscriber,
): AsyncIterable<ListedLobby[]> {
  const { db } = runtime;
  const ownTopics = player ? [lobbyTopics.own(player.id)] : [];
  let personal = VISITOR;
  const reader = changesOf(async (news) => {
    if (news.topics.includes(ownTopics[0])) personal = await news.once(ownTopics[0], () => readPersonal(db, player));
    return joined(personal, await news.once("public", () => listPublic(db)));
  });
  return follow(runtime, [lobbyTopics.list, ...ownTopics], subscriber, reader);
}
