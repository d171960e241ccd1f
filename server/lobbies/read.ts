import { and, eq, inArray, isNull, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { lobbies, lobbyMembers } from "@/db/schema";
import type { BotLevel } from "@/games/contract";
import { modeOf } from "@/games/registry";
import { loadUser } from "../accounts/find";
import type { Player } from "../accounts/player";
import { refused } from "../errors";
import { whyUnranked } from "../matches/seating";
import { changesOf, follow } from "../realtime/follow";
import { topics } from "../realtime/signals";
import type { Runtime } from "../runtime";
import { isMember, loadLobby, selectLobbies, type LobbyRecord } from "./record";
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

export interface LobbyView extends ListedLobby {
  /** For members, while it is open. */
  code: string | null;
  options: unknown;
  status: LobbyRecord["status"];
  /** Why its match is unranked with those seated so far, or null. */
  unranked: string | null;
  /** The latest match. Null while waiting, and for outsiders to a lobby by link. */
  matchId: string | null;
  /** Whom it challenges. */
  invited: { name: string; mine: boolean } | null;
  hosting: boolean;
  /** The host has removed the viewer. */
  removed: boolean;
  /** What the mode allows. */
  takes: { fewest: number; bots: boolean; passAndPlay: boolean };
  /** Every seat that is taken. */
  members: {
    position: number;
    name: string;
    mine: boolean;
    bot: BotLevel | null;
    local: boolean;
    /** `name` is that of a profile. */
    account: boolean;
    connected: boolean;
    /** Bots, and those who share a device, have no say. */
    wantsRematch: boolean;
  }[];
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

/** Looking at a lobby keeps one's seat in it. */
export async function getLobby({ db, presence }: Runtime, player: Player | null, id: string): Promise<LobbyView> {
  const lobby = await loadLobby(db, id);
  const { options, status, invitedId } = lobby;
  const mode = modeOf(lobby.mode);
  const seated = isMember(lobby, player);
  if (player && seated) presence.touch(topics.lobby(id), player.id);
  // Its link lets anyone take a seat, but tells outsiders nothing of a private match once that has begun.
  const closedToViewer = !seated && lobby.visibility === "link" && lobby.matchId !== null;
  const taken = closedToViewer ? [] : seatsIn(lobby);
  return {
    ...listed(lobby, player),
    ...(closedToViewer && { names: [], summary: "" }),
    code: seated && status === "open" ? lobby.code : null,
    options: closedToViewer ? null : options,
    status,
    unranked: whyUnranked({ mode, options }, taken),
    matchId: closedToViewer ? null : lobby.matchId,
    invited:
      invitedId === null || closedToViewer
        ? null
        : { name: (await loadUser(db, invitedId)).name, mine: invitedId === player?.id },
    hosting: seated && lobby.members[0].id === player?.id,
    removed: player !== null && lobby.removed.includes(player.id),
    takes: { fewest: mode.seats.min, bots: "bot" in mode, passAndPlay: mode.passAndPlay === true },
    members: taken.map(({ position, userId, name, label, bot, local }) => ({
      position,
      name,
      mine: userId === player?.id,
      bot,
      local,
      account: label === null,
      connected: userId === null || presence.has(topics.lobby(id), userId),
      wantsRematch: lobby.members.some((member) => member.position === position && member.wantsRematch),
    })),
  };
}

/** By its code, in any case and with any spaces. */
export async function findByCode({ db, limits }: Runtime, address: string, code: string): Promise<{ id: string }> {
  await limits.spend("lobbyCode", address);
  const typed = code.toUpperCase().replace(/[^A-Z0-9]/g, "");
  const found = await db
    .select({ id: lobbies.id })
    .from(lobbies)
    .where(and(eq(lobbies.status, "open"), eq(lobbies.code, typed)));
  if (found.length === 0) throw refused("unknown-lobby", "No open lobby has that code.");
  return found[0];
}

export function watchLobby(
  runtime: Runtime,
  player: Player | null,
  id: string,
  abort?: AbortSignal,
): AsyncIterable<LobbyView> {
  let leave: (() => void) | undefined;
  const { read } = changesOf(async () => {
    const lobby = await getLobby(runtime, player, id);
    if (player && lobby.seated) leave ??= runtime.presence.attend(topics.lobby(id), player.id);
    return lobby;
  });
  return follow(runtime.hub, topics.lobby(id), abort, { read, close: () => leave?.() });
}

/** Selects the open lobbies in which a player is seated. */
export function waitingIn(db: Db, player: Player): SQL | undefined {
  const joined = db.select({ id: lobbyMembers.lobbyId }).from(lobbyMembers).where(eq(lobbyMembers.userId, player.id));
  return and(eq(lobbies.status, "open"), inArray(lobbies.id, joined));
}

/** The viewer's own open lobbies, then the newest public ones. */
export async function listLobbies({ db }: Runtime, player: Player | null): Promise<ListedLobby[]> {
  const own = player ? await selectLobbies(db, waitingIn(db, player), MOST_LISTED) : [];
  const toAll = and(eq(lobbies.status, "open"), eq(lobbies.visibility, "public"), isNull(lobbies.invitedId));
  const open = await selectLobbies(db, toAll, MOST_LISTED);
  return [...own, ...open.filter((lobby) => !own.some(({ id }) => id === lobby.id))].map((lobby) =>
    listed(lobby, player),
  );
}
