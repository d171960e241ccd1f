import { sql } from "drizzle-orm";
import { results } from "@/db/schema";
import { MODES } from "@/games/registry";

/** The modes in which players are rivals. In the others, a first place with no win is a puzzle left unsolved. */
const CONTESTS = MODES.filter(({ boards }) => boards.some(({ keep }) => keep === "rating")).map(({ id }) => id);

/** Whether a result is a draw: the whole field is level, so all are first and nobody has won. */
export function isDrawn(mode: string, { place, won }: { place: number; won: boolean }): boolean {
  return CONTESTS.includes(mode) && place === 1 && !won;
}

/** The same, for stored results. */
export const DRAWN = sql`(${results.mode} in ${CONTESTS} and ${results.place} = 1 and not ${results.won})`;
