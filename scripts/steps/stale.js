import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!statSync(join(root, path)).isDirectory()) return path.endsWith(".test.ts") ? [] : [path];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/**
 * Does some work unless its stamp shows that it was finished for these very sources. Contents are compared, because
 * file times say nothing after a checkout.
 * @param {string} stamp a file among the work's results
 * @param {string[]} sources files and folders
 * @param {() => unknown} work
 * @returns {Promise<void>}
 */
export async function ifStale(stamp, sources, work) {
  const hash = createHash("sha256").update(`${process.platform} ${process.arch}`);
  for (const file of sources.flatMap(filesAt)) hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  const digest = hash.digest("hex");
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, "utf8") === digest) return;
  rmSync(path, { force: true });
  await work();
  writeFileSync(path, digest);
}
