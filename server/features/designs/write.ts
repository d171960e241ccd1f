import { and, eq, sql, type SQL } from "drizzle-orm";
import { designs } from "@/db/schema";
import { refused } from "@/server/base/errors";
import { newId } from "@/server/base/ids";
import { requireMode } from "@/server/core/matches/commands/terms";
import type { Runtime } from "@/server/core/runtime";
import { lockPlayer } from "@/server/core/users/find";
import type { Player } from "@/server/core/users/player";

function isOwn(player: Player, id: string): SQL | undefined {
  return and(eq(designs.id, id), eq(designs.userId, player.id));
}

/** With `id`, it replaces one of the player's own. */
export async function saveDesign(
  { db, pool, limits }: Runtime,
  player: Player,
  { id, mode, name, data }: { id?: string; mode: string; name: string; data?: unknown },
): Promise<{ id: string }> {
  if (!requireMode(mode).design) throw refused("unknown-mode", "That game has nothing to design.");
  await limits.spend("newGame", player.id);
  pool.requireRoom(player.id);
  const read = await pool.run("parse", { mode, schema: "design", value: data }, player.id);
  if (!read.ok) throw refused("bad-input", read.refusal.message);
  const fields = { mode, name, data: read.value, savedAt: sql`now()` };
  const saved = await db.transaction(async (tx) => {
    await lockPlayer(tx, player);
    if (id !== undefined) return tx.update(designs).set(fields).where(isOwn(player, id)).returning({ id: designs.id });
    limits.admit("designs", await tx.$count(designs, eq(designs.userId, player.id)));
    return tx
      .insert(designs)
      .values({ id: newId(), userId: player.id, ...fields })
      .returning({ id: designs.id });
  });
  if (saved.length === 0) throw refused("unknown-design");
  return saved[0];
}

export async function deleteDesign({ db }: Runtime, player: Player, id: string): Promise<void> {
  const deleted = await db.delete(designs).where(isOwn(player, id)).returning({ id: designs.id });
  if (deleted.length === 0) throw refused("unknown-design");
}
