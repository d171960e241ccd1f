import { modeOf } from "@/games/registry";
import { topics } from "@/server/base/realtime/signals";
import type { Runtime } from "../../runtime";
import { loadMatches } from "../storage/record";

/** The latest to have had a player arrive. */
const MOST_LOOKED_AT = 200;
const MOST_LISTED = 50;

export interface LiveMatch {
  id: string;
  mode: string;
  game: string;
  summary: string;
  names: string[];
}

/** The public matches that somebody is playing just now: those between several first, then the newest. */
export async function listLive({ db, presence }: Runtime): Promise<LiveMatch[]> {
  const found = await loadMatches(db, presence.rooms(topics.table("")).slice(-MOST_LOOKED_AT));
  return found
    .filter(({ status, isPrivate, daily }) => status === "playing" && !isPrivate && !daily)
    .reverse()
    .sort((a, b) => Number(b.seats.length > 1) - Number(a.seats.length > 1))
    .slice(0, MOST_LISTED)
    .map(({ id, mode, options, seats }) => ({
      id,
      mode,
      game: modeOf(mode).game,
      summary: modeOf(mode).describe(options),
      names: seats.map(({ name }) => name),
    }));
}
