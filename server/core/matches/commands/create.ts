import { randomBytes } from "node:crypto";
import type { Db } from "@/db/connect";
import { matches, matchLog, matchSeats } from "@/db/schema";
import { seedHash } from "@/games/random";
import { isSlow } from "@/games/turns";
import type { SiteTime } from "@/server/base/clock";
import { newId } from "@/server/base/ids";
import type { Caller } from "@/server/base/shares";
import type { Runtime } from "../../runtime";
import { whyUnranked, type Sitter } from "../machine/seating";
import { setClock } from "../machine/timing";
import type { MatchRecord } from "../storage/record";
import type { Terms } from "./terms";

export interface Dealt {
  seed: string;
  deal: unknown;
  dealVersion: number;
}

/** A match that is not stored yet. */
export interface NewMatch {
  match: MatchRecord;
  sitters: Sitter[];
}

/** This waits for a worker, so do it before the transaction that inserts the match. */
export async function deal({ pool }: Runtime, caller: Caller, { mode, options }: Terms): Promise<Dealt> {
  const seed = randomBytes(32).toString("hex");
  return {
    seed,
    deal: await pool.run("deal", { mode: mode.id, options, seed }, caller),
    dealVersion: mode.dealVersion ?? 1,
  };
}

export function newMatch(
  terms: Terms,
  { seed, deal, dealVersion }: Dealt,
  sitters: Sitter[],
  now: SiteTime,
  setting: Partial<Pick<MatchRecord, "lobbyId" | "isPrivate" | "awaited" | "daily" | "endsBy">> = {},
): NewMatch {
  const { mode, options } = terms;
  const match: MatchRecord = {
    id: newId(),
    mode: mode.id,
    rulesVersion: mode.rulesVersion,
    dealVersion,
    options,
    lobbyId: null,
    isPrivate: false,
    slow: isSlow(options),
    daily: null,
    seed,
    seedHash: seedHash(seed),
    state: mode.setup(deal, sitters.length),
    version: 0,
    revision: 0,
    status: "playing",
    unranked: whyUnranked(terms, sitters),
    lastSeqs: sitters.map(() => 0),
    absent: sitters.flatMap(({ bot }, seat) => (bot ? [] : [seat])),
    awaited: [],
    agreed: [],
    plans: [],
    clockMs: 0,
    runningSince: null,
    startedAt: now,
    endsBy: null,
    lastPausedAt: null,
    wakeAt: null,
    outcome: null,
    nextId: null,
    createdAt: new Date(),
    seats: sitters.map(({ userId, name, bot, local, label }) => ({
      userId,
      name,
      bot,
      local,
      account: label === null,
    })),
    ...setting,
  };
  return { match: setClock(match, 0, now), sitters };
}

/** The log's first row holds the starting state, so that a better generator breaks no old replay. */
export async function insertMatch(tx: Db, { match, sitters }: NewMatch): Promise<void> {
  const { id: matchId, state } = match;
  await tx.insert(matches).values(match);
  await tx.insert(matchSeats).values(sitters.map((sitter, seat) => ({ ...sitter, matchId, seat })));
  await tx
    .insert(matchLog)
    .values({ matchId, version: 0, at: 0, input: { type: "start" }, events: [], notices: [], state });
}
