import { topics } from "@/server/base/realtime/signals";
import { takeName } from "./naming";
import { hashPassword, newRecoveryCode } from "./passwords";
import type { Player } from "./player";
import type { UserRuntime } from "./runtime";
import { requireSignUpOpen } from "./sign-up-policy";

/** A guest who registers keeps their account, and so all their games. The recovery code is not shown again. */
export async function register(
  { db, hooks, hub, limits }: UserRuntime,
  { address, player }: { address: string; player: Player | null },
  { name, password }: { name: string; password: string },
): Promise<{ name: string; recoveryCode: string }> {
  await limits.spend("registration", address);
  await requireSignUpOpen(db, "registration");
  const { recoveryCode, recoveryHash } = newRecoveryCode();
  const fields = { kind: "member", passwordHash: await hashPassword(password), recoveryHash } as const;
  await takeName({ db, hooks }, name, fields, player?.guest ? player.id : undefined);
  if (player?.guest) hub.publish(topics.names);
  return { name, recoveryCode };
}
