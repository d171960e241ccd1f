import { randomBytes } from "node:crypto";
import { closeSync, fsyncSync, openSync } from "node:fs";
import { open, readdir, rm } from "node:fs/promises";
import { constants } from "node:os";
import { dirname, join } from "node:path";

/** A new file of PostgreSQL's log takes 16 MiB. */
const ROOM_MIB = 24;

/** Syncs that overlap share the disk's work. */
const SYNCED_AT_ONCE = 32;

/** Windows syncs only a file that is open for writing. */
export async function syncFile(path: string): Promise<void> {
  const file = await open(path, "r+");
  await file.sync().finally(() => file.close());
}

/** Windows cannot sync a folder, and nor can some network file systems, which say EINVAL. */
export function syncFolder(path: string): void {
  if (process.platform === "win32") return;
  const folder = openSync(path, "r");
  try {
    fsyncSync(folder);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EINVAL") throw error;
  } finally {
    closeSync(folder);
  }
}

/** Syncs every file and folder below `folder`, and `folder` itself. */
export async function syncTree(folder: string): Promise<void> {
  const entries = await readdir(folder, { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map(({ name }) => join(folder, name));
  while (files.length > 0) await Promise.all(files.splice(0, SYNCED_AT_ONCE).map(syncFile));
  for (const entry of entries) if (entry.isDirectory()) await syncTree(join(folder, entry.name));
  syncFolder(folder);
}

/** A new name is on the disk once its folder is. Those further up may be new too, or may not be ours to open. */
export function syncParents(path: string): void {
  for (let inner = path; inner !== dirname(inner); inner = dirname(inner)) {
    try {
      syncFolder(dirname(inner));
    } catch (error) {
      if (inner === path) throw error;
    }
  }
}

/** Whether a system call, or one that caused this error, failed for a full disk or a spent quota. */
export function isNoSpace(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code, errno } = error as NodeJS.ErrnoException;
  return code === "ENOSPC" || errno === -constants.errno.EDQUOT || isNoSpace(error.cause);
}

/** Whether the embedded database has room to work in `folder`. It writes to find out, since quotas are not in `statfs`. */
export async function hasRoom(folder: string): Promise<boolean> {
  const path = join(folder, `room-${randomBytes(4).toString("hex")}`);
  // Random, for file systems that compress.
  const mebibyte = randomBytes(2 ** 20);
  try {
    const file = await open(path, "wx");
    try {
      await rm(path);
      for (let written = 0; written < ROOM_MIB; written++) await file.appendFile(mebibyte);
    } finally {
      await file.close();
    }
    return true;
  } catch (error) {
    return !isNoSpace(error);
  }
}
