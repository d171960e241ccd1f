import type { Seat } from "@/games/contract";
import { modeOf } from "@/games/registry";
import { parseOrRefuse, Refused, refused } from "@/server/base/errors";
import type { Caller } from "@/server/base/shares";
import { advance } from "@/server/core/matches/commands/advance";
import { loadVisible } from "@/server/core/matches/queries/access";
import { viewerOf } from "@/server/core/matches/queries/snapshot";
import { requireSeats, type MatchRecord } from "@/server/core/matches/storage/record";
import type { Runtime } from "@/server/core/runtime";
import type { Player } from "@/server/core/users/player";
import { review } from "./review";

export type AdviceRequest = { type: "hint" } | { type: "odds" } | { type: "review"; seat?: Seat };

function viewOf(match: MatchRecord, player: Player | null): unknown {
  return modeOf(match.mode).view(match.state, viewerOf(match, player));
}

/** The hint is committed before it is worked out, so nobody has one in a match that is still ranked. */
async function hint(runtime: Runtime, player: Player | null, id: string, given: unknown): Promise<unknown> {
  if (!player) throw refused("signed-out");
  runtime.pool.requireRoom(player.id);
  let request: unknown;
  const match = await advance(runtime, id, (current) => {
    const [seat] = requireSeats(current, player);
    const hinter = modeOf(current.mode).hint;
    if (!hinter || current.daily) throw refused("no-advice", `${hinter ? "A daily" : "This game"} gives no hints.`);
    request = parseOrRefuse(hinter.request, given, "bad-input");
    const refusal = hinter.refusal(modeOf(current.mode).view(current.state, { seats: [seat], paused: false }));
    if (refusal && current.status === "playing") throw new Refused(refusal);
    return { type: "hint", seat };
  });
  return runtime.pool.run("hint", { mode: match.mode, view: viewOf(match, player), request }, player.id);
}

async function odds({ db, pool }: Runtime, player: Player | null, caller: Caller, id: string): Promise<unknown> {
  const match = await loadVisible(db, player, id);
  if (!modeOf(match.mode).odds) throw refused("no-advice", "This game has no odds.");
  pool.requireRoom(caller);
  return pool.run("odds", { mode: match.mode, view: viewOf(match, player) }, caller);
}

export async function advise(
  runtime: Runtime,
  player: Player | null,
  caller: Caller,
  { id, request }: { id: string; request: AdviceRequest },
): Promise<unknown> {
  await runtime.limits.spend("advice", caller);
  switch (request.type) {
    case "hint":
      return hint(runtime, player, id, request);
    case "odds":
      return odds(runtime, player, caller, id);
    case "review":
      return review(runtime, player, caller, id, request.seat);
  }
}
