import { existsSync, mkdtempSync, statfsSync } from "node:fs";
import { freemem, tmpdir } from "node:os";
import { join } from "node:path";

const IN_MEMORY = "/dev/shm";

/** More than the databases of a whole run take. */
const NEEDED_BYTES = 4 * 2 ** 30;

function fitsInMemory() {
  if (!existsSync(IN_MEMORY)) return false;
  const { bavail, bsize } = statfsSync(IN_MEMORY);
  return Math.min(bavail * bsize, freemem()) > NEEDED_BYTES;
}

/**
 * A new folder for a database, which the caller removes. It is in memory where there is room, because a database is a
 * thousand files, and on a disk a test would mostly wait for them to be copied, synced and deleted.
 */
export function scratchFolder(name: string): string {
  return mkdtempSync(join(fitsInMemory() ? IN_MEMORY : tmpdir(), `parlor-${name}-`));
}
