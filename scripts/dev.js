import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { SERVER_BUNDLES, SERVER_STAMP } from "./steps/build.js";
import { loadEnvFile } from "./steps/env-file.js";
import { install } from "./steps/install.js";
import { writeMessageTypes } from "./steps/message-types.js";
import { endWithNpm } from "./steps/parent.js";
import { root } from "./steps/run.js";

// Next reloads the pages by itself. A change to the server, the database or the games restarts the site.

endWithNpm();
await install();
loadEnvFile();
rmSync(join(root, SERVER_STAMP), { force: true });

/** @type {import("node:child_process").ChildProcess | undefined} */
let site;

/** @returns {Promise<void>} */
async function stopSite() {
  if (site?.exitCode === null && site.signalCode === null && site.kill()) await once(site, "exit");
}

/**
 * @param {import("esbuild").BuildResult} result
 * @returns {Promise<void>}
 */
async function restartSite({ errors }) {
  if (errors.length > 0) return;
  writeMessageTypes();
  await stopSite();
  site = spawn(process.execPath, [join(root, "bin", "parlor.js"), ...process.argv.slice(2)], {
    stdio: "inherit",
    env: { ...process.env, NODE_ENV: "development" },
  });
}

const { context } = await import("esbuild");
const bundler = await context({
  ...SERVER_BUNDLES,
  plugins: [{ name: "restart", setup: (build) => build.onEnd(restartSite) }],
});
await bundler.watch();

await new Promise((resolve) => ["SIGINT", "SIGTERM"].forEach((signal) => process.on(signal, resolve)));
await stopSite();
process.exit(0);
