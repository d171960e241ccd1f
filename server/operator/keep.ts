import { backUpIfDue } from "@/db/backup/rotate";
import { repeat } from "../repeat";
import type { Runtime } from "../runtime";
import { openDesk } from "./desk";

const LOOK_MS = 5 * 60_000;

/** What only the embedded database needs: the operator's socket, and backups by itself. The returned function stops it. */
export async function keepDataFolder(runtime: Runtime): Promise<() => Promise<void>> {
  const { db, log, settings } = runtime;
  if (settings.databaseUrl) return () => Promise.resolve();
  const backUp = (): Promise<void> =>
    backUpIfDue(db, settings.dataDir).catch((error: unknown) => log.error({ error }, "The automatic backup failed"));
  const closeDesk = await openDesk(runtime);
  const stopLooking = repeat(LOOK_MS, log, backUp);
  return async () => {
    await Promise.all([closeDesk(), stopLooking()]);
    // A site that is up for only minutes at a time needs backups too.
    await backUp();
  };
}
