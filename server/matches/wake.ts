import { inArray, lte } from "drizzle-orm";
import { matches } from "@/db/schema";
import type { Runtime } from "../runtime";
import { advance } from "./advance";

/** If this process dies holding a claim, another takes the match this much later. */
const CLAIM_MS = 5000;
const MOST_AT_ONCE = 200;

/** Claims the matches whose time has come, and lets the write path find out what is due. */
export async function wakeDueMatches(runtime: Runtime): Promise<void> {
  const { db, clock, log } = runtime;
  const now = await clock.now();
  const due = db
    .select({ id: matches.id })
    .from(matches)
    .where(lte(matches.wakeAt, now))
    .orderBy(matches.wakeAt)
    .limit(MOST_AT_ONCE)
    .for("update", { skipLocked: true });
  const claimed = await db
    .update(matches)
    .set({ wakeAt: now + CLAIM_MS })
    .where(inArray(matches.id, due))
    .returning({ id: matches.id });
  await Promise.all(
    claimed.map(({ id }) =>
      advance(runtime, id, () => null).catch((error: unknown) =>
        log.error({ error, match: id }, "A match could not be woken"),
      ),
    ),
  );
}
