import { backUpIfDue } from "@/db/backup/rotate";
import { repeat, waitAtMost } from "@/server/base/timers";
import type { Runtime } from "@/server/core/runtime";
import { openAdminSocket } from "./admin-socket";

const LOOK_MS = 5 * 60_000;

/** The longest that a stopping site waits for backups. */
const STOP_MS = 8000;

/** What only the embedded database needs: the operator's socket, and backups by itself. The returned function stops it. */
export async function maintainEmbedded(runtime: Runtime): Promise<() => Promise<void>> {
  const { db, log, clock, settings } = runtime;
  if (settings.databaseUrl) return () => Promise.resolve();
  const givingUp = new AbortController();
  const { signal } = givingUp;
  async function backUp(): Promise<void> {
    if (clock.isDown()) return;
    await backUpIfDue(db, settings.dataDir, signal).catch(
      (error: unknown) => signal.aborted || log.error({ error }, "The automatic backup failed"),
    );
  }
  const closeSocket = await openAdminSocket(runtime, signal);
  const stopLooking = repeat(LOOK_MS, log, backUp);
  return async () => {
    // A site that is up for only minutes at a time needs backups too.
    await waitAtMost(STOP_MS, Promise.all([closeSocket(), stopLooking()]).then(backUp));
    givingUp.abort();
  };
}
