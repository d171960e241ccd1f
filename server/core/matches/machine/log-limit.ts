import type { Seat } from "@/games/contract";
import { modeOf } from "@/games/registry";
import { refused } from "@/server/base/errors";
import type { MatchRecord } from "./record";

/** A match ends when its log has this many rows. The longest game that 2048 allows on 4×4 has about a quarter of them. */
export const MOST_LOG_ROWS = 250_000;

/** Only the row that ends the match still fits. */
export function isLogFull({ version }: MatchRecord): boolean {
  return version >= MOST_LOG_ROWS - 1;
}

/** Between rivals the log is divided, so that nobody can void a match by filling it: a part for each seat's actions, one for votes, and one to spare. */
function partOf({ mode, seats }: MatchRecord): number {
  return modeOf(mode).kind === "solo" ? Infinity : Math.floor(MOST_LOG_ROWS / (seats.length + 2));
}

export function requireRoomToAct(match: MatchRecord, seat: Seat): void {
  if (match.lastSeqs[seat] >= partOf(match)) throw refused("log-full");
}

export function requireRoomToVote(match: MatchRecord): void {
  const actions = match.lastSeqs.reduce((sum, seq) => sum + seq);
  if (match.version - actions >= partOf(match)) throw refused("log-full");
}
