import type { Db } from "@/db/connect";
import { modeOf } from "@/games/registry";
import { refused } from "@/server/base/errors";
import { lockPlayer } from "../../users/find";
import type { Player } from "../../users/player";
import { newMatch, type NewMatch } from "../machine/new-match";
import { policyOf, requireSeats, type MatchRecord } from "../machine/record";
import { seatFor } from "../machine/seating";
import type { MatchRuntime } from "../runtime";
import { loadMatch } from "../storage/load";
import { forbidden } from "./access";
import { advance } from "./advance";
import { admitToMatch, announceMatch, deal, insertMatch } from "./create";
import { requestRuleset } from "./ruleset";

interface Request {
  mode: string;
  options?: unknown;
}

/** Deals a game, which the caller then stores. */
export async function dealSolo(runtime: MatchRuntime, player: Player, given: Request): Promise<NewMatch> {
  await runtime.limits.spend("newGame", player.id);
  const ruleset = await requestRuleset(runtime, player, { ...given, seats: 1 });
  const dealt = await deal(runtime, player.id, ruleset);
  return newMatch(ruleset, dealt, [seatFor(player)], await runtime.clock.now(), { type: "solo" });
}

/** Stores a dealt game, unless the player may not have one more. The caller holds the player's lock. */
export async function insertSolo(tx: Db, runtime: MatchRuntime, player: Player, fresh: NewMatch): Promise<void> {
  await admitToMatch(tx, runtime, player);
  await insertMatch(tx, runtime, fresh);
}

export async function startSolo(runtime: MatchRuntime, player: Player, given: Request): Promise<{ id: string }> {
  const fresh = await dealSolo(runtime, player, given);
  await runtime.db.transaction(async (tx) => {
    await lockPlayer(tx, player);
    await insertSolo(tx, runtime, player, fresh);
  });
  announceMatch(runtime, fresh);
  return { id: fresh.match.id };
}

/** A solo match of the player's that may be saved or dealt afresh. */
export async function loadSolo(runtime: MatchRuntime, player: Player, id: string): Promise<MatchRecord> {
  const match = await loadMatch(runtime.db, id);
  requireSeats(match, player);
  if (modeOf(match.mode).kind !== "solo") throw refused("not-solo");
  if (!policyOf(match).restarts && match.status !== "finished") throw forbidden(runtime, match, "restart");
  return match;
}

/** Closes a solo match with no result. */
export async function discardSolo(runtime: MatchRuntime, id: string): Promise<void> {
  await advance(runtime, id, () => ({ type: "close", reason: "discarded" }));
}
