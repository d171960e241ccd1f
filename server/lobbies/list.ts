import { and, eq, inArray, isNull, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { lobbies, lobbyMembers } from "@/db/schema";
import { modeOf } from "@/games/registry";
import type { Player } from "../accounts/player";
import { changesOf, follow, type Subscriber } from "../realtime/follow";
import { topics } from "../realtime/signals";
import type { Runtime } from "../runtime";
import { isMember, selectLobbies, type LobbyRecord } from "./record";
import { seatsIn } from "./seats";

const MOST_LISTED = 100;

export interface ListedLobby {
  id: string;
  mode: string;
  game: string;
  summary: string;
  seats: number;
  visibility: LobbyRecord["visibility"];
  seated: boolean;
  names: string[];
}

export function listed(lobby: LobbyRecord, player: Player | null): ListedLobby {
  const { id, mode, seats, visibility } = lobby;
  const rules = modeOf(mode);
  return {
    id,
    mode,
    game: rules.game,
    summary: rules.describe(lobby.options),
    seats,
    visibility,
    seated: isMember(lobby, player),
    names: seatsIn(lobby).map(({ name }) => name),
  };
}

/** Selects the open lobbies in which a player is seated. */
export function waitingIn(db: Db, player: Player): SQL | undefined {
  const joined = db.select({ id: lobbyMembers.lobbyId }).from(lobbyMembers).where(eq(lobbyMembers.userId, player.id));
  return and(eq(lobbies.status, "open"), inArray(lobbies.id, joined));
}

async function listOwn(db: Db, player: Player | null): Promise<ListedLobby[]> {
  const found = player ? await selectLobbies(db, waitingIn(db, player), MOST_LISTED) : [];
  return found.map((lobby) => listed(lobby, player));
}

/** The same for every viewer. */
async function listPublic(db: Db): Promise<ListedLobby[]> {
  const toAll = and(eq(lobbies.status, "open"), eq(lobbies.visibility, "public"), isNull(lobbies.invitedId));
  return (await selectLobbies(db, toAll, MOST_LISTED)).map((lobby) => listed(lobby, null));
}

function joined(own: ListedLobby[], open: ListedLobby[]): ListedLobby[] {
  return own.length === 0 ? open : [...own, ...open.filter((lobby) => !own.some(({ id }) => id === lobby.id))];
}

/** The viewer's own open lobbies, then the newest public ones. */
export async function listLobbies({ db }: Runtime, player: Player | null): Promise<ListedLobby[]> {
  return joined(await listOwn(db, player), await listPublic(db));
}

/** A watcher's own lobbies are read again only when one of them has changed. */
export function watchLobbies(
  runtime: Runtime,
  player: Player | null,
  subscriber: Subscriber,
): AsyncIterable<ListedLobby[]> {
  const { db } = runtime;
  const ownTopics = player ? [topics.ownLobbies(player.id)] : [];
  let own: ListedLobby[] = [];
  const reader = changesOf(async (news) => {
    if (news.topics.includes(ownTopics[0])) own = await news.once(ownTopics[0], () => listOwn(db, player));
    return joined(own, await news.once("public", () => listPublic(db)));
  });
  return follow(runtime, [topics.lobbyList, ...ownTopics], subscriber, reader);
}
