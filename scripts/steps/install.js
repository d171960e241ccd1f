import { fail, step } from "./run.js";
import { ifStale } from "./stale.js";

/** @returns {Promise<void>} */
export async function install() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 12)) {
    fail(`This is Node.js ${process.versions.node}. Install the latest Node.js 20, or a later one.`);
  }
  // No dependency needs an install script: native parts come prebuilt in their packages.
  const command = ["npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  await ifStale("node_modules/.parlor-stamp", ["package-lock.json"], () => step("Installing dependencies", command));
}
