import { randomBytes } from "node:crypto";
import type { Db } from "@/db/connect";
import { matches, matchLog, matchSeats } from "@/db/schema";
import type { Mode } from "@/games/contract";
import { findMode } from "@/games/registry";
import type { Player } from "../accounts/player";
import { parseOrRefuse, refused } from "../errors";
import { newId } from "../ids";
import type { Runtime } from "../runtime";
import type { MatchRecord } from "./record";
import { setClock } from "./timing";

export interface Terms {
  mode: Mode;
  options: unknown;
}

/** Checks a mode, its options and a number of seats as a client gave them. */
export function readTerms(given: { mode: string; options?: unknown; seats: number }): Terms {
  const mode = findMode(given.mode);
  if (!mode) throw refused("unknown-mode");
  const { min, max } = mode.seats;
  if (given.seats < min || given.seats > max) {
    const message =
      max === 1 ? "That game is played alone, without a lobby." : `That game is for ${min} to ${max} players.`;
    throw refused("bad-seats", message);
  }
  return { mode, options: parseOrRefuse(mode.options, given.options ?? {}, "bad-options") };
}

/** A new match, not yet stored. Dealing waits for a worker, so do this before the transaction that inserts it. */
export async function dealMatch(
  { pool, clock }: Runtime,
  { mode, options }: Terms,
  players: Player[],
  lobby: { id: string; isPrivate: boolean } | null,
): Promise<MatchRecord> {
  const seed = randomBytes(32).toString("hex");
  const deal = await pool.deal({ mode: mode.id, options, seed });
  const now = await clock.now();
  const match: MatchRecord = {
    id: newId(),
    mode: mode.id,
    rulesVersion: mode.rulesVersion,
    options,
    lobbyId: lobby?.id ?? null,
    isPrivate: lobby?.isPrivate ?? false,
    seed,
    state: mode.setup(deal, players.length),
    version: 0,
    revision: 0,
    status: "playing",
    absent: players.map((_, seat) => seat),
    agreed: [],
    clockMs: 0,
    runningSince: null,
    startedAt: now,
    lastPausedAt: null,
    wakeAt: null,
    outcome: null,
    createdAt: new Date(),
    seats: players.map(({ id, name }) => ({ userId: id, name, lastSeq: 0 })),
  };
  return setClock(match, 0, now);
}

/** The log's first row holds the starting state, so that a better generator breaks no old replay. */
export async function insertMatch(tx: Db, { seats, ...match }: MatchRecord): Promise<void> {
  const matchId = match.id;
  await tx.insert(matches).values(match);
  await tx.insert(matchSeats).values(seats.map(({ userId }, seat) => ({ matchId, seat, userId })));
  await tx
    .insert(matchLog)
    .values({ matchId, version: 0, at: 0, input: { type: "start", state: match.state }, events: [], notices: [] });
}
