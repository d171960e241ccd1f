import { topics } from "@/server/base/realtime/signals";
import type { Runtime } from "../runtime";
import { takeName } from "./naming";
import { hashPassword } from "./passwords";
import type { Player } from "./player";
import { newRecoveryCode } from "./recovery";
import { requireOpen } from "./sign-up-policy";

/** A guest who registers keeps their account, and so all their games. The recovery code is not shown again. */
export async function register(
  { db, hub, limits }: Runtime,
  { address, player }: { address: string; player: Player | null },
  { name, password }: { name: string; password: string },
): Promise<{ name: string; recoveryCode: string }> {
  await limits.spend("registration", address);
  await requireOpen(db, "registration");
  const { recoveryCode, recoveryHash } = newRecoveryCode();
  const fields = { kind: "member", passwordHash: await hashPassword(password), recoveryHash } as const;
  await takeName(db, name, fields, player?.guest ? player.id : undefined);
  if (player?.guest) hub.publish(topics.names);
  return { name, recoveryCode };
}
