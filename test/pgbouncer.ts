import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { findPgBouncer } from "../scripts/steps/programs.js";
import { unprivileged } from "./cluster";
import { freePort } from "./port";

/** A private PgBouncer in front of the cluster at `clusterUrl`. It hands out its sessions in turn, so none is kept by luck. */
export async function startPgBouncer(clusterUrl, mode = "transaction", roles = ["parlor"]) {
  const folder = mkdtempSync(join(tmpdir(), "parlor-pgbouncer-"));
  chmodSync(folder, 0o755);
  const port = await freePort();
  writeFileSync(join(folder, "users"), roles.map((role) => `"${role}" ""\n`).join(""));
  writeFileSync(
    join(folder, "pgbouncer.ini"),
    [
      "[databases]",
      `* = host=127.0.0.1 port=${new URL(clusterUrl).port}`,
      "[pgbouncer]",
      "listen_addr = 127.0.0.1",
      `listen_port = ${port}`,
      "unix_socket_dir =",
      "auth_type = trust",
      "auth_file = users",
      `pool_mode = ${mode}`,
      `default_pool_size = ${mode === "session" ? 30 : 4}`,
      "server_round_robin = 1",
      "server_idle_timeout = 2",
    ].join("\n"),
  );
  const child = spawn(findPgBouncer(), ["pgbouncer.ini"], { ...unprivileged(), cwd: folder });
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  await vi.waitFor(
    () => {
      if (!log.includes("process up")) throw new Error(`PgBouncer did not start: ${log}`);
    },
    { timeout: 30_000 },
  );
  return {
    /** The same URL, through the pooler. */
    before: (url) => Object.assign(new URL(url), { port }).href,
    async stop() {
      child.kill("SIGKILL");
      await once(child, "exit");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
