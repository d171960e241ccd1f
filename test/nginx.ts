import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { vi } from "vitest";
import { findNginx } from "../scripts/steps/programs.js";
import { freePort } from "./port";

const LIMITS = fileURLToPath(new URL("../deploy/nginx-limits.sed", import.meta.url));
const DEBIAN_EVENTS = "events {\n\tworker_connections 768;\n}\n";

/** nginx with the configuration that Parlor ships, less its TLS, in front of the two given ports. */
export async function startNginx(ports) {
  const folder = mkdtempSync(join(tmpdir(), "parlor-nginx-"));
  chmodSync(folder, 0o755);
  const port = await freePort();
  const site = readFileSync(new URL("../deploy/nginx.conf", import.meta.url), "utf8")
    .replace(/:300([12]) /g, (_, number) => `:${ports[number - 1]} `)
    .replace("listen 80;", `listen unix:${folder}/plain;`)
    .replace(/listen 443 .*/, `listen 127.0.0.1:${port};`)
    .replace(/ssl_certificate.*/g, "");
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const main = execFileSync("sed", ["-f", LIMITS], { input: DEBIAN_EVENTS, encoding: "utf8" });
  const whole = `daemon off; pid pid; ${main} http { access_log off; ${scratch.join(" ")}\n${site} }`;
  writeFileSync(join(folder, "nginx.conf"), whole);

  const nginx = spawn(findNginx(), ["-p", folder, "-c", "nginx.conf", "-e", "log"], { stdio: "inherit" });
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(url + "/healthz"), { timeout: 30_000 });
  return {
    url,
    async stop() {
      nginx.kill();
      await once(nginx, "exit");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
