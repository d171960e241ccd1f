import { existsSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

/**
 * Settings may be kept in a `.env` file beside package.json. The environment wins over it.
 * @returns {void}
 */
export function loadEnvFile() {
  const path = join(root, ".env");
  if (existsSync(path)) process.loadEnvFile(path);
}
