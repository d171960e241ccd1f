import { availableParallelism } from "node:os";
import { attempt, tool } from "./run.js";

/** @typedef {[name: string, command: string[]]} Check */

/**
 * The checks that run none of Parlor's code, the longest first. They need the types of the routes and the messages.
 * @type {Check[]}
 */
export const STATIC_CHECKS = [
  ["Linting", tool("eslint/bin/eslint.js", "--max-warnings=0", ".")],
  ["Checking types", tool("typescript/bin/tsc")],
  ["Checking the formatting", tool("prettier/bin/prettier.cjs", "--check", "--cache", "--log-level=warn", ".")],
  [
    "Checking the import rules",
    tool("dependency-cruiser/bin/dependency-cruise.mjs", "app", "server", "games", "db", "messages"),
  ],
  ["Looking for dead code", tool("knip/bin/knip.js")],
];

/**
 * Runs all the checks in their order, one on each core.
 * @param {Check[]} checks
 * @param {{ background?: boolean }} [options] see `attempt`
 * @returns {Promise<string[]>} what failed
 */
export async function runChecks(checks, options) {
  const waiting = checks.values();
  /** @type {string[]} */
  const failures = [];
  async function work() {
    for (const [name, command] of waiting) failures.push(...(await attempt(name, command, options)));
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return failures;
}
