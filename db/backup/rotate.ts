import { sql } from "drizzle-orm";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Db } from "../connect";
import { users } from "../schema";
import { dump } from "./dump";
import { countPages, pageRanges, TABLES } from "./tables";

const KEPT = 6;
const APART_MS = 3_600_000;
const PAGES_PER_COUNT = 64;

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

/**
 * A written row carries the number of its transaction, so any change moves a table's count or its highest number. It
 * reads a few pages at a time, so that moves come between.
 */
async function fingerprint(db: Db): Promise<string> {
  const pages = await countPages(db);
  const marks = [];
  for (const table of TABLES.filter((name) => !RESTLESS.includes(name))) {
    let [rows, latest] = [0, 0];
    for (const [from, to] of pageRanges(pages[table], PAGES_PER_COUNT)) {
      const [part] = await db.execute<{ rows: number; latest: number }>(
        sql.raw(`select count(*)::int as rows, coalesce(max(xmin::text::float8), 0) as latest
          from "${table}" where ctid >= ${from} and ctid < ${to}`),
      );
      [rows, latest] = [rows + part.rows, Math.max(latest, part.latest)];
    }
    marks.push([rows, latest]);
  }
  return createHash("sha256").update(JSON.stringify(marks)).digest("hex").slice(0, 12);
}

/** Makes a backup if the last is an hour old and anything has changed, and drops the oldest. */
export async function backUpIfDue(db: Db, dataFolder: string, signal?: AbortSignal): Promise<void> {
  const earlier = await automaticBackups(dataFolder);
  const newest = earlier.at(0);
  if (newest && Math.abs(Date.now() - (await stat(newest)).mtimeMs) < APART_MS) return;
  const ending = `-${await fingerprint(db)}.parlor`;
  // An empty database must never push out a backup of a full one.
  if (newest?.endsWith(ending) || (await db.select({ id: users.id }).from(users).limit(1)).length === 0) return;

  const folder = join(dataFolder, "backups");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const unfinished = (await readdir(folder)).filter((name) => /^\d{8}T\d{6}Z-.*\.partial$/.test(name));
  for (const name of unfinished) await rm(join(folder, name), { force: true });
  await dump(db, join(folder, new Date().toISOString().replace(/[-:]|\.\d+/g, "") + ending), { signal });
  for (const old of earlier.slice(KEPT - 1)) await rm(old, { force: true });
}
