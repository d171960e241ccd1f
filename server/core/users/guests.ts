import { and, eq, lt, sql } from "drizzle-orm";
import { users } from "@/db/schema";
import { parseOrRefuse, refused } from "@/server/base/errors";
import { topics } from "@/server/base/realtime/signals";
import type { Runtime } from "../runtime";
import { eraseAccount } from "./delete";
import { newName } from "./names";
import { takeName, takeSomeName } from "./naming";
import type { Player, SignedIn } from "./player";
import { openSignIn, type Device } from "./sign-ins";
import { requireOpen } from "./sign-up-policy";

const IDLE_DAYS = 30;
const REMOVED_AT_ONCE = 200;

const GUEST = { kind: "guest" } as const;

export async function admitGuest({ db, limits }: Runtime, device: Device, name?: string): Promise<SignedIn> {
  await limits.spend("guest", device.address);
  await requireOpen(db, "guests");
  const user = await (name
    ? takeName(db, parseOrRefuse(newName, name, "bad-input"), GUEST)
    : takeSomeName(db, "Guest", GUEST));
  return openSignIn(db, user, device);
}

export async function renameGuest(
  { db, hub, limits }: Runtime,
  player: Player,
  name: string,
): Promise<{ name: string }> {
  if (!player.guest) throw refused("guests-only");
  await limits.spend("rename", player.id);
  await takeName(db, name, GUEST, player.id);
  hub.publish(topics.names);
  return { name };
}

export async function removeIdleGuests(runtime: Runtime): Promise<void> {
  const idle = await runtime.db
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.kind, "guest"), lt(users.seenAt, sql`now() - ${IDLE_DAYS + 1} * interval '1 day'`)))
    .limit(REMOVED_AT_ONCE);
  for (const { id } of idle) await eraseAccount(runtime, id);
}
