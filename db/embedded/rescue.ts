import { rm } from "node:fs/promises";
import { join } from "node:path";
import { BadBackup, type Header } from "../backup/file";
import { checkBackup, restore } from "../backup/restore";
import { automaticBackups } from "../backup/rotate";
import { openDatabase } from "../connect";
import { install } from "./folder";
import { lockFolder } from "./lock";
import { runFolder } from "./sockets";

async function newestGood(folder: string): Promise<{ path: string; header: Header }> {
  for (const path of await automaticBackups(folder)) {
    try {
      return { path, header: await checkBackup(path) };
    } catch (error) {
      if (!(error instanceof BadBackup)) throw error;
    }
  }
  throw new Error(`There is no good automatic backup in ${join(folder, "backups")}, so nothing was changed.`);
}

/** Builds a database from the newest good automatic backup, and only then sets the old one aside for it. */
export async function rescue(
  folder: string,
  onProgress: (rows: number) => void,
): Promise<{ madeAt: string; setAside: string | null }> {
  runFolder(folder);
  await lockFolder(folder, process.pid);
  const { path, header } = await newestGood(folder);
  const workshop = join(folder, "restoring");
  await rm(workshop, { recursive: true, force: true });
  const fresh = await openDatabase({ folder: workshop }, () => undefined);
  await restore(fresh.db, path, onProgress).finally(() => fresh.close());

  const setAside = await install(folder, join(workshop, "database"));
  await rm(workshop, { recursive: true });
  return { madeAt: header.createdAt, setAside };
}
