import { and, desc, eq, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { designs, users } from "@/db/schema";
import { refused } from "@/server/base/errors";
import type { Runtime } from "@/server/core/runtime";
import type { Player } from "@/server/core/users/player";

export interface Design {
  id: string;
  mode: string;
  name: string;
  data: unknown;
  owner: string;
  mine: boolean;
}

async function selectDesigns(db: Db, viewer: Player | null, where: SQL | undefined): Promise<Design[]> {
  const rows = await db
    .select({ design: designs, owner: users.name })
    .from(designs)
    .innerJoin(users, eq(users.id, designs.userId))
    .where(where)
    .orderBy(desc(designs.savedAt));
  return rows.map(({ design: { id, mode, name, data, userId }, owner }) => ({
    id,
    mode,
    name,
    data,
    owner,
    mine: userId === viewer?.id,
  }));
}

/** For anyone who has its link. */
export async function getDesign({ db }: Runtime, viewer: Player | null, id: string): Promise<Design> {
  const design = (await selectDesigns(db, viewer, eq(designs.id, id))).at(0);
  if (!design) throw refused("unknown-design");
  return design;
}

/** The player's own, the last saved first. */
export function listDesigns({ db }: Runtime, player: Player, mode?: string): Promise<Design[]> {
  return selectDesigns(db, player, and(eq(designs.userId, player.id), mode ? eq(designs.mode, mode) : undefined));
}
