import { execFile, execFileSync } from "node:child_process";
import { chownSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { findPostgres } from "../scripts/steps/programs.js";
import { freePort } from "./port";
import { scratchFolder } from "./scratch";

/** PostgreSQL and PgBouncer will not run as root. */
export function unprivileged() {
  if (process.getuid?.() !== 0) return null;
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"])));
  return { uid, gid };
}

/** A private PostgreSQL with its default settings, `fsync` among them. Its `url` lacks the name of a database. */
export async function startCluster() {
  const folder = scratchFolder("postgres");
  const user = unprivileged();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(findPostgres() ?? "", program), ["-D", "data", ...args], { ...user, cwd: folder });

  const port = await freePort();
  const start = () => run("pg_ctl", "start", "-w", "-l", "log", "-o", `-p ${port} -h 127.0.0.1 -k ${folder}`);
  /** "immediate" is a crash, from which the next start recovers. */
  const stop = (mode = "immediate") => run("pg_ctl", "stop", "-m", mode);
  await run("initdb", "-U", "parlor", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync");
  await start();
  return {
    url: `postgres://parlor@127.0.0.1:${port}`,
    folder,
    start,
    stop,
    async remove() {
      await stop().catch(() => undefined);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
