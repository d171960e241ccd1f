import { eq } from "drizzle-orm";
import { lobbies } from "@/db/schema";
import { modeOf } from "@/games/registry";
import { dealMatch, insertMatch } from "../matches/create";
import { topics } from "../realtime/signals";
import type { Runtime } from "../runtime";
import { changeLobby, clearRematch, loadLobby } from "./record";

async function start(runtime: Runtime, id: string): Promise<void> {
  const { status, mode, options, visibility, members, matchCount } = await loadLobby(runtime.db, id);
  if (status !== "starting") return;
  // Each rematch moves the first turn one player on.
  const players = members.map((_, seat) => members[(seat + matchCount) % members.length]);
  const match = await dealMatch(runtime, { mode: modeOf(mode), options }, players, {
    id,
    isPrivate: visibility === "link",
  });

  await changeLobby(runtime, id, async (tx, lobby) => {
    if (lobby.matchCount !== matchCount) return;
    await insertMatch(tx, match);
    await tx
      .update(lobbies)
      .set({ status: "started", matchId: match.id, matchCount: matchCount + 1 })
      .where(eq(lobbies.id, id));
    await clearRematch(tx, id);
  });
  for (const player of players) runtime.hub.publish(topics.player(player.id));
}

/** Deals the match of a `starting` lobby, once however many try. If it fails, the next sweep tries again. */
export async function startMatch(runtime: Runtime, id: string): Promise<void> {
  await start(runtime, id).catch((error: unknown) =>
    runtime.log.error({ error, lobby: id }, "A match could not be started"),
  );
}
