import { eq } from "drizzle-orm";
import { users } from "@/db/schema";
import { phrase } from "@/messages/phrase";
import { refused } from "@/server/base/errors";
import type { Runtime } from "@/server/core/runtime";
import { withdrawJob } from "@/server/core/users/delete";
import { requireUser } from "@/server/core/users/find";

export async function setMuted({ db }: Runtime, { name, muted }: { name: string; muted: boolean }): Promise<void> {
  await db
    .update(users)
    .set({ muted })
    .where(eq(users.id, (await requireUser(db, name)).id));
}

/** A banned player is signed out, forfeits their matches and leaves the rankings, to which lifting the ban returns them. */
export async function setBanned(runtime: Runtime, { name, banned }: { name: string; banned: boolean }): Promise<void> {
  const { id, admin } = await requireUser(runtime.db, name);
  if (admin && banned) throw refused("bad-input", phrase("refusals.account.banAdmin"));
  const withdrawing = await runtime.db.transaction(async (tx) => {
    const [user] = await tx.update(users).set({ banned }).where(eq(users.id, id)).returning();
    for (const feature of runtime.hooks) await feature.accountChanged?.(tx, user);
    return banned ? runtime.jobs.add(tx, withdrawJob, { userId: id }) : null;
  });
  if (withdrawing !== null) await runtime.jobs.runNow(withdrawing);
}

/** For the operator. Resolves to the name as the account spells it. */
export async function promote({ db }: Pick<Runtime, "db">, name: string): Promise<string> {
  const user = await requireUser(db, name);
  if (user.kind === "guest") throw new Error("That player is a guest. They must register first.");
  await db.update(users).set({ admin: true }).where(eq(users.id, user.id));
  return user.name;
}
