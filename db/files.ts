import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function findPackage(folder: string): string {
  const found = existsSync(join(folder, "package.json")) || folder === dirname(folder);
  return found ? folder : findPackage(dirname(folder));
}

const root = findPackage(dirname(fileURLToPath(import.meta.url)));

/** The path of a file that ships with Parlor, the same from the sources and from a bundle. */
export function packageFile(...parts: string[]): string {
  return join(root, ...parts);
}
