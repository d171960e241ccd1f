/* A database gets its place in the data folder by renames, so that a power cut leaves the old one or the new one whole. */
import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { syncFolder, syncTree } from "../disk";

/** The name of a database that is whole and on the disk, while the one before it is set aside. */
const NEXT = "database.next";

/** Makes the closed database at `draft` the folder's own. Resolves to where the one before it has gone, if there was one. */
export async function install(folder: string, draft: string): Promise<string | null> {
  const [database, next] = [join(folder, "database"), join(folder, NEXT)];
  const setAside = existsSync(database) ? `${database}-set-aside-${Date.now()}` : null;
  async function move(from: string, to: string): Promise<void> {
    await rename(from, to);
    syncFolder(folder);
  }
  await syncTree(draft);
  await rm(next, { recursive: true, force: true });
  await move(draft, next);
  if (setAside) await move(database, setAside);
  await move(next, database);
  return setAside;
}

/** Completes an `install` that was cut off with the old database set aside, and undoes one that had not come so far. */
export async function settleInstall(folder: string): Promise<void> {
  const [database, next] = [join(folder, "database"), join(folder, NEXT)];
  if (!existsSync(next)) return;
  await (existsSync(database) ? rm(next, { recursive: true }) : rename(next, database));
}
