import { execFileSync } from "node:child_process";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildServer } from "../scripts/steps/build.js";
import { findPostgres } from "../scripts/steps/programs.js";
import { freePort } from "./site";

/** PostgreSQL will not run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return null;
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"])));
  return { uid, gid };
}

/** A private cluster, in which each test file makes its own database. */
export default async function setup(project) {
  await buildServer();
  const folder = mkdtempSync(join(tmpdir(), "parlor-postgres-"));
  const user = unprivileged();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(findPostgres(), program), ["-D", "data", ...args], { ...user, cwd: folder });

  const port = await freePort();
  run("initdb", "-U", "parlor", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync");
  run("pg_ctl", "start", "-w", "-l", "log", "-o", `-p ${port} -h 127.0.0.1 -k ${folder}`);
  project.provide("postgres", `postgres://parlor@127.0.0.1:${port}`);
  return () => {
    run("pg_ctl", "stop", "-m", "immediate");
    rmSync(folder, { recursive: true, force: true });
  };
}
