import { modeOf } from "@/games/registry";
import type { Player } from "../accounts/player";
import { refused } from "../errors";
import { topics } from "../realtime/signals";
import type { Runtime } from "../runtime";
import { advance } from "./advance";
import { dealMatch, insertMatch, readTerms, type Terms } from "./create";
import { loadMatch, requireSeats, type MatchRecord } from "./record";
import { unfinishedIds } from "./unfinished";

async function start(runtime: Runtime, player: Player, terms: Terms): Promise<{ id: string }> {
  await runtime.limits.spend("newGame", player.id);
  const match = await dealMatch(runtime, terms, [player], null);
  await runtime.db.transaction((tx) => insertMatch(tx, match));
  runtime.hub.publish(topics.player(player.id));
  return { id: match.id };
}

export async function startSolo(
  runtime: Runtime,
  player: Player,
  given: { mode: string; options?: unknown },
): Promise<{ id: string }> {
  const terms = readTerms({ ...given, seats: 1 });
  runtime.limits.admit("unfinishedMatches", (await unfinishedIds(runtime.db, player)).length);
  return start(runtime, player, terms);
}

export async function loadSolo({ db }: Runtime, player: Player, id: string): Promise<MatchRecord> {
  const match = await loadMatch(db, id);
  requireSeats(match, player);
  if (match.seats.length > 1) throw refused("not-solo");
  return match;
}

/** Closes a solo match with no result. */
export async function discardSolo(runtime: Runtime, id: string): Promise<void> {
  await advance(runtime, id, () => ({ type: "close", reason: "discarded" }));
}

/** Deals a fresh game with the same options. The old one is closed only once the new one exists. */
export async function restartSolo(runtime: Runtime, player: Player, id: string): Promise<{ id: string }> {
  const { mode, options, status } = await loadSolo(runtime, player, id);
  if (status === "finished") return startSolo(runtime, player, { mode, options });
  const fresh = await start(runtime, player, { mode: modeOf(mode), options });
  await discardSolo(runtime, id);
  return fresh;
}
