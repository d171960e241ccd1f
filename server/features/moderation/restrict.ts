import { eq } from "drizzle-orm";
import { users } from "@/db/schema";
import { refused } from "@/server/base/errors";
import type { Runtime } from "@/server/core/runtime";
import { isListed, requireUser } from "@/server/core/users/find";
import { withdraw } from "@/server/core/users/withdraw";
import { setListed } from "../rankings/entries";

export async function setMuted({ db }: Runtime, { name, muted }: { name: string; muted: boolean }): Promise<void> {
  await db
    .update(users)
    .set({ muted })
    .where(eq(users.id, (await requireUser(db, name)).id));
}

/** A banned player is signed out, forfeits their matches and leaves the rankings, to which lifting the ban returns them. */
export async function setBanned(runtime: Runtime, { name, banned }: { name: string; banned: boolean }): Promise<void> {
  const { id, admin } = await requireUser(runtime.db, name);
  if (admin && banned) throw refused("bad-input", "An admin cannot be banned.");
  await runtime.db.transaction(async (tx) => {
    const [user] = await tx.update(users).set({ banned }).where(eq(users.id, id)).returning();
    await setListed(tx, { userId: id, listed: isListed(user) });
  });
  if (banned) await withdraw(runtime, id);
}

/** For the operator. Resolves to the name as the account spells it. */
export async function promote({ db }: Pick<Runtime, "db">, name: string): Promise<string> {
  const user = await requireUser(db, name);
  if (user.kind === "guest") throw refused("members-only", "That player is a guest. They must register first.");
  await db.update(users).set({ admin: true }).where(eq(users.id, user.id));
  return user.name;
}
