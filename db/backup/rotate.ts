import { sql } from "drizzle-orm";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Db } from "../connect";
import { users } from "../schema";
import { dump } from "./dump";
import { TABLES } from "./tables";

const KEPT = 6;
const APART_MS = 3_600_000;

/** They change with nobody playing. */
const RESTLESS = ["site_clock", "site_secrets", "rate_counts"];

/** The automatic backups of a data folder, newest first. */
export async function automaticBackups(dataFolder: string): Promise<string[]> {
  const folder = join(dataFolder, "backups");
  const names = existsSync(folder) ? await readdir(folder) : [];
  return names
    .filter((name) => /^\d{8}T\d{6}Z-\w+\.parlor$/.test(name))
    .sort()
    .reverse()
    .map((name) => join(folder, name));
}

/** A written row carries the number of its transaction, so any change moves a table's count or its highest number. */
async function fingerprint(db: Db): Promise<string> {
  const parts = TABLES.filter((table) => !RESTLESS.includes(table)).map(
    (table) =>
      sql`select count(*)::text as rows, max(xmin::text::bigint)::text as latest from ${sql.identifier(table)}`,
  );
  const marks = await db.execute(sql.join(parts, sql` union all `));
  return createHash("sha256").update(JSON.stringify(marks)).digest("hex").slice(0, 12);
}

/** Makes a backup if the last is an hour old and anything has changed, and drops the oldest. */
export async function backUpIfDue(db: Db, dataFolder: string): Promise<void> {
  const earlier = await automaticBackups(dataFolder);
  const newest = earlier.at(0);
  if (newest && Math.abs(Date.now() - (await stat(newest)).mtimeMs) < APART_MS) return;
  const ending = `-${await fingerprint(db)}.parlor`;
  // An empty database must never push out a backup of a full one.
  if (newest?.endsWith(ending) || (await db.$count(users)) === 0) return;

  const folder = join(dataFolder, "backups");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await dump(db, join(folder, new Date().toISOString().replace(/[-:]|\.\d+/g, "") + ending));
  const unfinished = (await readdir(folder))
    .filter((name) => name.endsWith(".partial"))
    .map((name) => join(folder, name));
  for (const old of [...earlier.slice(KEPT - 1), ...unfinished]) await rm(old, { force: true });
}
