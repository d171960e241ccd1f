import { users } from "@/db/schema";
import { refused } from "../errors";
import type { Runtime } from "../runtime";
import { nameKey } from "./names";
import { hashPassword } from "./passwords";

export async function register(
  { db, limits }: Runtime,
  address: string,
  { name, password }: { name: string; password: string },
): Promise<{ name: string }> {
  await limits.spend("registration", address);
  const created = await db
    .insert(users)
    .values({ name, nameKey: nameKey(name), passwordHash: await hashPassword(password) })
    .onConflictDoNothing()
    .returning({ name: users.name });
  if (created.length === 0) throw refused("name-taken");
  return created[0];
}
