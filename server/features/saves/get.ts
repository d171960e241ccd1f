import { and, eq } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { saves } from "@/db/schema";
import { modeOf } from "@/games/registry";
import { loadMatch } from "@/server/core/matches/storage/record";
import type { Player } from "@/server/core/users/player";

export interface Save {
  /** The match. */
  id: string;
  summary: string;
  score: number;
  ended: boolean;
}

export async function getSave(db: Db, player: Player, modeId: string): Promise<Save | null> {
  const save = (
    await db
      .select()
      .from(saves)
      .where(and(eq(saves.userId, player.id), eq(saves.mode, modeId)))
  ).at(0);
  if (!save) return null;
  const { id, options, state, status } = await loadMatch(db, save.matchId);
  const mode = modeOf(modeId);
  return { id, summary: mode.describe(options), score: mode.standings(state)[0].score, ended: status === "finished" };
}
