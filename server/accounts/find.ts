import { eq } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { users } from "@/db/schema";
import { nameKey, newName } from "./names";

/** By any spelling of the name. What could not be a name is nobody's. */
export async function findUser(db: Db, name: string): Promise<typeof users.$inferSelect | undefined> {
  if (!newName.safeParse(name).success) return undefined;
  return (
    await db
      .select()
      .from(users)
      .where(eq(users.nameKey, nameKey(name)))
  ).at(0);
}
