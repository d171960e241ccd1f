import type { MatchOutcome, Notice } from "@/db/schema/documents";
import type { GameTime, Seat, Viewer } from "@/games/contract";
import { modeOf } from "@/games/registry";
import type { Player } from "../accounts/player";
import { topics } from "../realtime/signals";
import type { Runtime } from "../runtime";
import { seatsOf, type LogRow, type MatchRecord } from "./record";
import { gameTime } from "./timing";

export interface SeatSnapshot {
  name: string;
  mine: boolean;
  lastSeq: number;
  score: number;
  /** At `clock.now`. It is rising while `timed`. */
  usedMs: number;
  timed: boolean;
  state: "active" | "waiting" | "finished" | "disconnected";
  /** False until the player has seen the match since it began or was resumed. Their clock waits. */
  opened: boolean;
  /** The seat wants to pause the match, or to resume it. */
  agreed: boolean;
}

/** All that one viewer may know of a match. */
export interface Snapshot {
  id: string;
  mode: string;
  game: string;
  summary: string;
  /** Only for the players. */
  lobbyId: string | null;
  version: number;
  revision: number;
  status: MatchRecord["status"];
  seats: SeatSnapshot[];
  activeSeats: Seat[];
  clock: { now: GameTime; running: boolean; deadline: GameTime | null };
  view: unknown;
  outcome: MatchOutcome | null;
}

/** All that one viewer may know of a log row. */
export interface Entry {
  version: number;
  at: GameTime;
  events: unknown[];
  notices: Notice[];
}

function viewerOf(match: MatchRecord, player: Player | null): Viewer {
  return { seats: seatsOf(match, player), paused: match.status === "paused" };
}

export async function snapshot(
  { clock, presence }: Runtime,
  match: MatchRecord,
  player: Player | null,
): Promise<Snapshot> {
  const mode = modeOf(match.mode);
  const viewer = viewerOf(match, player);
  const now = gameTime(match, await clock.now());
  const running = match.runningSince !== null;
  const finished = match.status === "finished";
  const activeSeats = match.status === "playing" ? mode.activeSeats(match.state) : [];

  const seats = mode.standings(match.state).map(({ score, usedMs, runningSince, out }, seat): SeatSnapshot => {
    const { userId, name, lastSeq } = match.seats[seat];
    const mine = viewer.seats.includes(seat);
    const connected = mine || presence.has(topics.table(match.id), userId);
    const playing = activeSeats.includes(seat) ? "active" : "waiting";
    return {
      name,
      mine,
      lastSeq,
      score,
      usedMs: usedMs + (runningSince === null ? 0 : now - runningSince),
      timed: running && runningSince !== null,
      state: finished || out ? "finished" : connected ? playing : "disconnected",
      opened: !match.absent.includes(seat),
      agreed: match.agreed.includes(seat),
    };
  });

  return {
    id: match.id,
    mode: mode.id,
    game: mode.game,
    summary: mode.describe(match.options),
    lobbyId: viewer.seats.length > 0 ? match.lobbyId : null,
    version: match.version,
    revision: match.revision,
    status: match.status,
    seats,
    activeSeats,
    clock: { now, running, deadline: finished ? null : mode.deadline(match.state) },
    view: mode.view(match.state, viewer),
    outcome: match.outcome,
  };
}

export function entries(match: MatchRecord, rows: Pick<LogRow, keyof Entry>[], player: Player | null): Entry[] {
  const mode = modeOf(match.mode);
  const viewer = viewerOf(match, player);
  return rows.map(({ version, at, events, notices }) => ({
    version,
    at,
    events: events.map((event) => mode.viewEvent(event, viewer)).filter((event) => event !== null),
    notices,
  }));
}
