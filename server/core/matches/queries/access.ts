import type { Db } from "@/db/connect";
import { dayOf } from "@/games/days";
import { refused } from "@/server/base/errors";
import { alone, type Once } from "@/server/base/realtime/follow";
import { isDailyOver } from "@/server/features/dailies/over";
import type { Player } from "../../users/player";
import { loadMatch, seatsOf, type MatchRecord } from "../storage/record";

/** Whether a list may link to a match for someone who was not in it. */
export function isOpenToAll({ isPrivate, daily }: Pick<MatchRecord, "isPrivate" | "daily">): boolean {
  return !isPrivate && (daily === null || daily.day < dayOf(Date.now()));
}

/** Every route that shows a match loads it through this. */
export async function loadVisible(db: Db, player: Player | null, id: string, once: Once = alone): Promise<MatchRecord> {
  const match = await once("match", () => loadMatch(db, id));
  if (seatsOf(match, player).length > 0) return match;
  if (match.isPrivate) throw refused("unknown-match");
  const { mode, daily } = match;
  if (daily && !(await once("daily over", () => isDailyOver(db, mode, daily)))) throw refused("daily-hidden");
  return match;
}

export async function loadFinished(db: Db, player: Player | null, id: string): Promise<MatchRecord> {
  const match = await loadVisible(db, player, id);
  if (match.status !== "finished") throw refused("match-in-play");
  return match;
}
