import { eq, inArray } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { users } from "@/db/schema";
import { refused } from "../errors";
import { nameKey, newName } from "./names";

export type User = typeof users.$inferSelect;

/** By any spelling of the name. What could not be a name is nobody's. */
export async function findUser(db: Db, name: string): Promise<User | undefined> {
  if (!newName.safeParse(name).success) return undefined;
  return (
    await db
      .select()
      .from(users)
      .where(eq(users.nameKey, nameKey(name)))
  ).at(0);
}

export async function requireUser(db: Db, name: string): Promise<User> {
  const user = await findUser(db, name);
  if (!user) throw refused("unknown-player");
  return user;
}

export async function loadUser(db: Db, id: number): Promise<User> {
  return (await db.select().from(users).where(eq(users.id, id)))[0];
}

/** In id order, so that two transactions over the same players take turns and cannot deadlock. */
export function lockUsers(tx: Db, ids: number[]): Promise<User[]> {
  return tx.select().from(users).where(inArray(users.id, ids)).orderBy(users.id).for("no key update");
}

/** Whether the user's entries show in the rankings. */
export function isListed({ kind, banned }: User): boolean {
  return kind === "member" && !banned;
}
