import type { Closure, LoggedInput, Notice } from "@/db/schema/documents";
import type { GameTime, Input, Seat } from "@/games/contract";
import { draws } from "@/games/random";
import { modeOf } from "@/games/registry";
import type { SiteTime } from "../clock";
import { Refused, refused } from "../errors";
import type { LogRow, MatchRecord } from "./record";
import { closing, gameTime, setClock } from "./timing";

export type Command =
  | { type: "act"; seat: Seat; seq: number; action: unknown }
  | { type: "resign"; seat: Seat }
  /** `away` are the seats whose players are not at the match just now. */
  | { type: "pause" | "resume"; seats: Seat[]; agree: boolean; away: Seat[] }
  | { type: "open"; seats: Seat[] }
  | { type: "close"; reason: Closure };

/** A match one revision on, and the log row that explains it. Opening a match has none. */
export interface Change {
  match: MatchRecord;
  row: LogRow | null;
}

interface Draft {
  match: MatchRecord;
  input: LoggedInput | null;
  seq?: number;
  events?: unknown[];
  notices?: Notice[];
}

function seatsInPlay(match: MatchRecord): Seat[] {
  return modeOf(match.mode)
    .standings(match.state)
    .flatMap(({ out }, seat) => (out ? [] : [seat]));
}

function arrive(match: MatchRecord, seats: Seat[]): MatchRecord {
  return { ...match, absent: match.absent.filter((seat) => !seats.includes(seat)) };
}

function close(match: MatchRecord, reason: Closure): Draft {
  return {
    match: { ...match, status: "finished", agreed: [], outcome: { reason, ranked: false, results: [] } },
    input: { type: "close", reason },
    notices: [{ type: "closed", reason }],
  };
}

/** A match that is played out is `finished` with no outcome yet: its commit adds that, with the ratings. */
function play(match: MatchRecord, input: Input<unknown>, now: GameTime): Draft {
  const mode = modeOf(match.mode);
  const step = mode.apply(match.state, input, { now, random: (stream, index) => draws(match.seed, stream, index) });
  if (!step.ok) throw new Refused(step.refusal);
  const { state, events } = step.value;
  const over = mode.outcome(state) !== null;
  if (over && closing(match)?.reason === "aborted") return close(match, "aborted");
  // Whoever forfeits may have been the one who asked for a pause, or the only one who had not agreed.
  const agreed = over || seatsInPlay({ ...match, state }).length < seatsInPlay(match).length ? [] : match.agreed;
  return { match: { ...match, state, agreed, status: over ? "finished" : match.status }, input, events };
}

function act(match: MatchRecord, { seat, seq, action }: Extract<Command, { type: "act" }>, at: GameTime): Draft {
  if (match.status === "paused") throw refused("match-paused");
  if (seq !== match.seats[seat].lastSeq + 1) throw refused("out-of-order");
  const seats = match.seats.with(seat, { ...match.seats[seat], lastSeq: seq });
  return { ...play({ ...match, seats }, { type: "act", seat, action }, at), seq };
}

function vote(
  match: MatchRecord,
  command: Extract<Command, { type: "pause" | "resume" }>,
  now: SiteTime,
): Draft | null {
  const { type, seats, agree, away } = command;
  const input = { type, seats, agree };
  if (match.status === (type === "pause" ? "paused" : "playing")) return null;
  if (!agree) {
    return match.agreed.length === 0
      ? null
      : { match: { ...match, agreed: [] }, input, notices: [{ type: "declined", seat: seats[0] }] };
  }
  if (seats.every((seat) => match.agreed.includes(seat))) return null;

  const agreed = [...new Set([...match.agreed, ...seats])];
  const playing = seatsInPlay(match);
  if (!playing.every((seat) => agreed.includes(seat))) {
    return { match: { ...match, agreed }, input, notices: [{ type: `${type}-asked`, seat: seats[0] }] };
  }
  if (type === "pause") {
    return {
      match: { ...match, status: "paused", agreed: [], lastPausedAt: now },
      input,
      notices: [{ type: "paused" }],
    };
  }
  // Whoever asked to resume may have left hours ago, so their clock waits for them as it did at the start.
  const absent = playing.filter((seat) => away.includes(seat) && !seats.includes(seat));
  return { match: { ...match, status: "playing", agreed: [], absent }, input, notices: [{ type: "resumed" }] };
}

function draft(stored: MatchRecord, command: Command, at: GameTime, now: SiteTime): Draft | null {
  if (command.type === "close") return stored.status === "finished" ? null : close(stored, command.reason);
  const seats = "seat" in command ? [command.seat] : command.seats;
  const match = arrive(stored, seats);
  if (command.type === "open") {
    return match.status === "finished" || match.absent.length === stored.absent.length ? null : { match, input: null };
  }
  if (match.status === "finished") throw refused("match-over");
  if (!seatsInPlay(match).some((seat) => seats.includes(seat))) throw refused("seat-out");

  switch (command.type) {
    case "act":
      return act(match, command, at);
    case "resign": {
      const left = play(match, { type: "forfeit", seat: command.seat }, at);
      return { ...left, notices: [{ type: "resigned", seat: command.seat }, ...(left.notices ?? [])] };
    }
    default:
      return vote(match, command, now);
  }
}

function complete({ match, input, seq, events = [], notices = [] }: Draft, at: GameTime, now: SiteTime): Change {
  const version = match.version + (input ? 1 : 0);
  const seat = input?.type === "act" ? input.seat : null;
  return {
    match: setClock({ ...match, version, revision: match.revision + 1 }, at, now),
    row: input && { matchId: match.id, version, at, seat, seq: seq ?? null, input, events, notices },
  };
}

/** What a command does to a match: null if nothing. A refusal is thrown. */
export function transition(match: MatchRecord, command: Command, now: SiteTime): Change | null {
  const at = gameTime(match, now);
  const drafted = draft(match, command, at, now);
  return drafted && complete(drafted, at, now);
}

/** What the passing of time has done to a match: null if nothing. */
export function overdue(match: MatchRecord, now: SiteTime): Change | null {
  const end = closing(match);
  if (end && end.at <= now) return transition(match, { type: "close", reason: end.reason }, now);
  const deadline = match.runningSince === null ? null : modeOf(match.mode).deadline(match.state);
  if (deadline === null || gameTime(match, now) < deadline) return null;
  // The clock goes back to the deadline, so that a late timeout costs nobody the difference.
  return complete(play(match, { type: "timeout" }, deadline), deadline, now);
}
