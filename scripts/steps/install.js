import { join } from "node:path";
import { fail, step } from "./run.js";
import { ifStale } from "./stale.js";

/**
 * @param {string} [folder] one that holds a package.json
 * @returns {Promise<void>}
 */
export async function install(folder = ".") {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`This is Node.js ${process.versions.node}. Parlor needs 20.19 or later.`);
  }
  // No dependency needs an install script: native parts come prebuilt in their packages.
  const command = ["npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  await ifStale(`${folder}/node_modules/.parlor-stamp`, [join(folder, "package-lock.json")], () =>
    step("Installing dependencies", [...command, "--prefix", folder]),
  );
}
