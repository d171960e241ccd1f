import type { Db } from "@/db/connect";
import { refused } from "@/server/base/errors";
import { topics } from "@/server/base/realtime/signals";
import { requireNoCopyOfDaily } from "@/server/features/dailies/copies";
import type { Runtime } from "../../runtime";
import { lockPlayer } from "../../users/find";
import type { Player } from "../../users/player";
import { sitterOf } from "../machine/seating";
import { admitToMatch } from "../queries/unfinished";
import { loadMatch, requireSeats, type MatchRecord } from "../storage/record";
import { advance } from "./advance";
import { deal, insertMatch, newMatch, type NewMatch } from "./create";
import { readTerms } from "./terms";

interface Request {
  mode: string;
  options?: unknown;
}

/** Deals a game, which the caller then stores. */
export async function dealSolo(runtime: Runtime, player: Player, given: Request): Promise<NewMatch> {
  await runtime.limits.spend("newGame", player.id);
  const terms = await readTerms(runtime, player.id, { ...given, seats: 1 });
  await requireNoCopyOfDaily(runtime.db, player, terms);
  return newMatch(terms, await deal(runtime, player.id, terms), [sitterOf(player)], await runtime.clock.now());
}

/** Stores a dealt game, unless the player may not have one more. */
export async function insertSolo(tx: Db, { limits }: Runtime, player: Player, fresh: NewMatch): Promise<void> {
  await lockPlayer(tx, player);
  await admitToMatch(tx, limits, player);
  await insertMatch(tx, fresh);
}

export async function startSolo(runtime: Runtime, player: Player, given: Request): Promise<{ id: string }> {
  const fresh = await dealSolo(runtime, player, given);
  await runtime.db.transaction((tx) => insertSolo(tx, runtime, player, fresh));
  runtime.hub.publish(topics.player(player.id));
  return { id: fresh.match.id };
}

/** A solo match of the player's that may be saved or dealt afresh. */
export async function loadSolo({ db }: Runtime, player: Player, id: string): Promise<MatchRecord> {
  const match = await loadMatch(db, id);
  requireSeats(match, player);
  if (match.seats.length > 1) throw refused("not-solo");
  if (match.daily && match.status !== "finished") throw refused("daily-kept");
  return match;
}

/** Closes a solo match with no result. */
export async function discardSolo(runtime: Runtime, id: string): Promise<void> {
  await advance(runtime, id, () => ({ type: "close", reason: "discarded" }));
}
