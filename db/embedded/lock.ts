import { tryLock } from "fs-native-extensions";
import { ftruncateSync, openSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Past the file's text, which on Windows could not be read under the lock. */
const LOCKED_BYTE = 1024;

/** How long the database of a killed server may take to close. */
const PATIENCE_MS = 15_000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/**
 * Two processes on one data folder would silently lose commits. The lock is the operating system's, so it is held
 * until this process ends, however that happens. The file names `owner`, for the refusal.
 */
export async function lockFolder(folder: string, owner: number): Promise<void> {
  const path = join(folder, "lock");
  const file = openSync(path, "a+", 0o600);
  const giveUpAt = Date.now() + PATIENCE_MS;
  while (!tryLock(file, LOCKED_BYTE, 1)) {
    await sleep(200);
    const holder = Number(readFileSync(path, "utf8"));
    if ((holder > 0 && isRunning(holder)) || Date.now() > giveUpAt) {
      throw new Error(
        `The data folder ${folder} is in use by another Parlor (process ${holder}). Stop it, or set PARLOR_DATA_DIR to another folder.`,
      );
    }
  }
  ftruncateSync(file);
  writeSync(file, String(owner));
}
