import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { packageFile } from "../../db/files";
import { SERVER_STAMP } from "../../scripts/steps/build.js";
import { family, residentMb } from "../site/meters";

/** What `npm start` and all below it hold, in MB: at a first start, which builds the server, and at the next. */

const IDLE_MS = Number(process.argv[2] ?? 30) * 1000;

const folder = mkdtempSync(join(tmpdir(), "parlor-bench-"));
const rows: Record<string, object> = {};

/** In kB: its own memory, and the files that it maps, which are mostly Node itself and are shared with the others. */
function held(pid: number): number[] {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return [/RssAnon:\s*(\d+)/, /RssFile:\s*(\d+)/].map((field) => Number(field.exec(status)?.[1]));
}

function reading(npm: number): object {
  const all = family(npm);
  const [server, database] = all.slice(-2).map((pid) => Math.round(residentMb(pid)));
  const total = Math.round(all.reduce((sum, pid) => sum + residentMb(pid), 0));
  const once = all.reduce((sum, pid) => sum + held(pid)[0], 0) + Math.max(...all.map((pid) => held(pid)[1]));
  return {
    server,
    database,
    npm: total - server - database,
    sum: total,
    "with Node counted once": Math.round(once * 1.024e-3),
  };
}

async function measure(name: string): Promise<void> {
  const env = { ...process.env, DATABASE_URL: "", PARLOR_DATA_DIR: folder, PORT: "0", PARLOR_HOST: "127.0.0.1" };
  const npm = spawn("npm", ["start"], { env, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(npm, "close");
  let banner = "";
  await new Promise((ready, failed) => {
    npm.stdout.on("data", (text: Buffer) => (banner += text.toString()).includes("Ctrl-C") && ready(null));
    void closed.then(() => failed(new Error("Parlor did not start.")));
  });
  rows[`${name}, at once`] = reading(Number(npm.pid));
  await sleep(IDLE_MS);
  rows[`${name}, idle`] = reading(Number(npm.pid));
  await (await fetch(String(/ready at (\S+)/.exec(banner)?.[1]))).text();
  await sleep(IDLE_MS);
  rows[`${name}, idle after a page`] = reading(Number(npm.pid));
  npm.kill();
  await closed;
}

try {
  rmSync(packageFile(SERVER_STAMP));
  await measure("first start");
  await measure("next start");
  console.table(rows);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
