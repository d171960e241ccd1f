import { eq } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { closedSignUps } from "@/db/schema";
import { refused } from "@/server/base/errors";
import type { UserRuntime } from "./runtime";
import { outsideProviders } from "./providers";

type SignUp = typeof closedSignUps.$inferSelect.door;

/** Which ways to sign up are open. The API calls each a `door`. */
export type SignUpPolicy = Record<SignUp, boolean> & { providers: { id: string; name: string }[] };

export async function getSignUpPolicy({ db, settings }: UserRuntime): Promise<SignUpPolicy> {
  const closed = (await db.select().from(closedSignUps)).map(({ door }) => door);
  return {
    registration: !closed.includes("registration"),
    guests: !closed.includes("guests"),
    providers: outsideProviders(settings).map(({ id, name }) => ({ id, name })),
  };
}

export async function requireSignUpOpen(db: Db, door: SignUp): Promise<void> {
  if ((await db.$count(closedSignUps, eq(closedSignUps.door, door))) > 0) throw refused(`${door}-closed`);
}

/** Those who are in already stay. */
export async function setSignUpPolicy(
  { db }: UserRuntime,
  { door, open }: { door: SignUp; open: boolean },
): Promise<void> {
  await (open
    ? db.delete(closedSignUps).where(eq(closedSignUps.door, door))
    : db.insert(closedSignUps).values({ door }).onConflictDoNothing());
}
