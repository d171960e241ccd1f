import { and, eq } from "drizzle-orm";
import { identities } from "@/db/schema";
import { topics } from "@/server/base/realtime/signals";
import { loadUser } from "./find";
import { takeSomeName } from "./naming";
import type { Player, SignedIn } from "./player";
import type { UserRuntime } from "./runtime";
import { openSignIn, type Device } from "./sign-ins";
import { requireSignUpOpen } from "./sign-up-policy";

interface Identity {
  provider: string;
  subject: string;
  /** What the provider calls them, from which a first sign-in makes their name. */
  name: string;
}

/**
 * Signs in someone whom GitHub or Google vouches for. Their first time makes an account, or makes one of the guest
 * that they were. It never joins an account that has a password, whatever the names.
 */
export async function signInElsewhere(
  { db, hooks, hub, limits }: UserRuntime,
  { provider, subject, name }: Identity,
  device: Device,
  current: Player | null,
): Promise<SignedIn> {
  const known = await db
    .select()
    .from(identities)
    .where(and(eq(identities.provider, provider), eq(identities.subject, subject)));
  if (known.length > 0) return openSignIn(db, await loadUser(db, known[0].userId), device);
  await limits.spend("registration", device.address);
  await requireSignUpOpen(db, "registration");
  const user = await db.transaction(async (tx) => {
    const made = await takeSomeName(
      { db: tx, hooks },
      name,
      { kind: "member" },
      current?.guest ? current.id : undefined,
    );
    await tx.insert(identities).values({ provider, subject, userId: made.id });
    return made;
  });
  if (current?.guest) hub.publish(topics.names);
  return openSignIn(db, user, device);
}
