import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connect";
import { users } from "@/db/schema";
import { findUser, type User } from "./find";

export const handle = z.string().regex(/^\d{1,9}-\d{1,15}$/, "That is not a player's handle.");

/** A name as it was shown, and the handle that came with it. */
export interface Shown {
  name: string;
  handle?: string;
}

/** Stays the same when a guest changes name. The time keeps anyone from listing all players by counting. */
export function handleOf({ id, createdAt }: Pick<User, "id" | "createdAt">): string {
  return `${id}-${createdAt.getTime()}`;
}

/** By the handle if there is one, since the name may be another's by now. */
export async function findShown(db: Db, shown: Shown): Promise<User | undefined> {
  if (shown.handle === undefined) return findUser(db, shown.name);
  const found = await db
    .select()
    .from(users)
    .where(eq(users.id, parseInt(shown.handle)));
  return found.find((user) => user.kind !== "deleted" && handleOf(user) === shown.handle);
}
