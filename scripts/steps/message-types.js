import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

/**
 * TypeScript reads a JSON file's strings as any string. With this beside the catalog it knows each message, and so
 * checks its values as well as its key.
 * @returns {void}
 */
export function writeMessageTypes() {
  const catalog = readFileSync(join(root, "messages", "en.json"), "utf8").trim();
  const declaration = `declare const messages: ${catalog};\nexport default messages;\n`;
  const path = join(root, "messages", "en.d.json.ts");
  // A check may be reading it.
  if (!existsSync(path) || readFileSync(path, "utf8") !== declaration) writeFileSync(path, declaration);
}
