import { eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connect";
import { blocks, users } from "@/db/schema";
import { refused } from "@/server/base/errors";
import { loadUser, lockPlayer, lockWithSeats, mayPlay } from "./find";
import type { User } from "./player";
import type { UserRuntime } from "./runtime";

async function moveBlocks(tx: Db, { id: from }: User, { id: to }: User): Promise<void> {
  await tx.execute(sql`insert into ${blocks} (user_id, blocked_id)
    select ${to}::int, blocked_id from ${blocks} where user_id = ${from} and blocked_id <> ${to}
    union select user_id, ${to}::int from ${blocks} where blocked_id = ${from} and user_id <> ${to}
    on conflict do nothing`);
}

/** Null if the transaction must be begun again. */
export async function lockForMerge(
  runtime: UserRuntime,
  tx: Db,
  guestId: number,
  accountId: number,
): Promise<{ guest: User; account: User } | null> {
  const [guest] = (await lockWithSeats(runtime, tx, guestId, () => lockPlayer(tx, { id: accountId }, [guestId]))) ?? [
    null,
  ];
  if (!guest) return null;
  if (guest.kind !== "guest" || !mayPlay(guest)) throw refused("no-guest-games");
  return { guest, account: await loadUser(tx, accountId) };
}

/** Gives an account what a guest had. Blocks and a mute come along, as they do for a guest who registers. */
export async function mergeGuest({ hooks, limits }: UserRuntime, tx: Db, guest: User, account: User): Promise<void> {
  for (const feature of hooks) await feature.guestMerged?.(tx, guest, account);
  await moveBlocks(tx, guest, account);
  limits.requireWithin("blocks", await tx.$count(blocks, eq(blocks.userId, account.id)));
  if (guest.muted) await tx.update(users).set({ muted: true }).where(eq(users.id, account.id));
}
