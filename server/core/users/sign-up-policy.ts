import { eq } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { closedDoors } from "@/db/schema";
import { refused } from "@/server/base/errors";
import type { Runtime } from "../runtime";
import { outsideProviders } from "./providers";

type Door = typeof closedDoors.$inferSelect.door;

/** The ways into the site. */
export type Doors = Record<Door, boolean> & { providers: { id: string; name: string }[] };

export async function getDoors({ db, settings }: Runtime): Promise<Doors> {
  const closed = (await db.select().from(closedDoors)).map(({ door }) => door);
  return {
    registration: !closed.includes("registration"),
    guests: !closed.includes("guests"),
    providers: outsideProviders(settings).map(({ id, name }) => ({ id, name })),
  };
}

export async function requireOpen(db: Db, door: Door): Promise<void> {
  if ((await db.$count(closedDoors, eq(closedDoors.door, door))) > 0) throw refused(`${door}-closed`);
}

/** Those who are in already stay. */
export async function setDoor({ db }: Runtime, { door, open }: { door: Door; open: boolean }): Promise<void> {
  await (open
    ? db.delete(closedDoors).where(eq(closedDoors.door, door))
    : db.insert(closedDoors).values({ door }).onConflictDoNothing());
}
