import type { Player } from "../accounts/player";
import { refused } from "../errors";
import { topics } from "../realtime/signals";
import type { Runtime } from "../runtime";
import { advance } from "./advance";
import { deal, insertMatch, newMatch } from "./create";
import { loadMatch, requireSeats, type MatchRecord } from "./record";
import { sitterOf } from "./seating";
import { readTerms, type Terms } from "./terms";
import { unfinishedIds } from "./unfinished";

async function start(runtime: Runtime, player: Player, terms: Terms): Promise<{ id: string }> {
  const fresh = newMatch(terms, await deal(runtime, terms), [sitterOf(player)], await runtime.clock.now());
  await runtime.db.transaction((tx) => insertMatch(tx, fresh));
  runtime.hub.publish(topics.player(player.id));
  return { id: fresh.match.id };
}

/** Refuses a player who may not start one more game. */
export async function admitToSolo({ db, limits }: Runtime, player: Player): Promise<void> {
  await limits.spend("newGame", player.id);
  limits.admit("unfinishedMatches", (await unfinishedIds(db, player)).length);
}

export async function startSolo(
  runtime: Runtime,
  player: Player,
  given: { mode: string; options?: unknown },
): Promise<{ id: string }> {
  await admitToSolo(runtime, player);
  return start(runtime, player, await readTerms(runtime, { ...given, seats: 1 }));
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

/** Deals a fresh game, with the same options unless given others. The old one is closed only once the new one exists. */
export async function restartSolo(
  runtime: Runtime,
  player: Player,
  { id, options }: { id: string; options?: unknown },
): Promise<{ id: string }> {
  const old = await loadSolo(runtime, player, id);
  const given = { mode: old.mode, options: options ?? old.options };
  if (old.status === "finished") return startSolo(runtime, player, given);
  await runtime.limits.spend("newGame", player.id);
  const fresh = await start(runtime, player, await readTerms(runtime, { ...given, seats: 1 }));
  await discardSolo(runtime, id);
  return fresh;
}
