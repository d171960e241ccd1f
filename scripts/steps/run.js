import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = join(dirname(fileURLToPath(import.meta.url)), "..", "..");

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`parlor: ${message}`);
  process.exit(1);
}

/**
 * Names a step and runs it, and ends this process if it fails.
 * @param {string} name
 * @param {string[]} command
 * @param {Record<string, string>} [env]
 * @returns {void}
 */
export function step(name, [program, ...args], env = {}) {
  console.log(`${name}…`);
  const { status, signal, error } = spawnSync(program, args, {
    cwd: root,
    stdio: "inherit",
    env: { ...process.env, ...env },
    // On Windows, npm is a batch file.
    shell: process.platform === "win32" && program === "npm",
  });
  if (signal === "SIGINT") process.exit(130);
  if (status !== 0) fail(`${name} failed. ${error?.message ?? "The cause is above."}`);
}

/**
 * The command that runs a script of an installed package.
 * @param {string} script its path below node_modules
 * @param {string[]} args
 * @returns {string[]}
 */
export function tool(script, ...args) {
  return [process.execPath, join(root, "node_modules", script), ...args];
}
