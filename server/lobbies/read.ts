import { and, eq, inArray, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { lobbies, lobbyMembers } from "@/db/schema";
import { modeOf } from "@/games/registry";
import type { Player } from "../accounts/player";
import { followValue } from "../realtime/follow";
import { topics } from "../realtime/signals";
import type { Runtime } from "../runtime";
import { isMember, loadLobby, selectLobbies, type LobbyRecord } from "./record";

const MOST_LISTED = 100;

export interface LobbyView {
  id: string;
  mode: string;
  game: string;
  options: unknown;
  summary: string;
  seats: number;
  visibility: LobbyRecord["visibility"];
  status: LobbyRecord["status"];
  /** The latest match. Null while waiting, and for outsiders to a lobby by link. */
  matchId: string | null;
  seated: boolean;
  members: { name: string; mine: boolean; connected: boolean; wantsRematch: boolean }[];
}

export type ListedLobby = Pick<LobbyView, "id" | "mode" | "game" | "summary" | "seats" | "visibility" | "seated"> & {
  names: string[];
};

function listed(lobby: LobbyRecord, player: Player | null): Omit<ListedLobby, "names"> {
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
  };
}

/** Looking at a lobby keeps one's seat in it. */
export async function getLobby({ db, presence }: Runtime, player: Player | null, id: string): Promise<LobbyView> {
  const lobby = await loadLobby(db, id);
  const seated = isMember(lobby, player);
  if (player && seated) presence.touch(topics.lobby(id), player.id);
  return {
    ...listed(lobby, player),
    options: lobby.options,
    status: lobby.status,
    matchId: seated || lobby.visibility === "public" ? lobby.matchId : null,
    members: lobby.members.map((member) => ({
      name: member.name,
      mine: member.id === player?.id,
      connected: presence.has(topics.lobby(id), member.id),
      wantsRematch: member.wantsRematch,
    })),
  };
}

export async function* watchLobby(
  runtime: Runtime,
  player: Player | null,
  id: string,
  abort?: AbortSignal,
): AsyncGenerator<LobbyView> {
  let leave: (() => void) | undefined;
  try {
    for await (const lobby of followValue(runtime.hub, topics.lobby(id), abort, () => getLobby(runtime, player, id))) {
      if (player && lobby.seated) leave ??= runtime.presence.attend(topics.lobby(id), player.id);
      yield lobby;
    }
  } finally {
    leave?.();
  }
}

/** Selects the open lobbies in which a player is seated. */
export function waitingIn(db: Db, player: Player): SQL | undefined {
  const joined = db.select({ id: lobbyMembers.lobbyId }).from(lobbyMembers).where(eq(lobbyMembers.userId, player.id));
  return and(eq(lobbies.status, "open"), inArray(lobbies.id, joined));
}

/** The viewer's own open lobbies, then the newest public ones. */
export async function listLobbies({ db }: Runtime, player: Player | null): Promise<ListedLobby[]> {
  const own = player ? await selectLobbies(db, waitingIn(db, player), MOST_LISTED) : [];
  const open = await selectLobbies(db, and(eq(lobbies.status, "open"), eq(lobbies.visibility, "public")), MOST_LISTED);
  return [...own, ...open.filter((lobby) => !own.some(({ id }) => id === lobby.id))].map((lobby) => ({
    ...listed(lobby, player),
    names: lobby.members.map(({ name }) => name),
  }));
}
