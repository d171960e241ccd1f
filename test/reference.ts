import { existsSync, readFileSync } from "node:fs";

/** Outside answers to check the engines against. They are not part of the project, so tests skip without them. */
const folder = new URL("../../shared/data/", import.meta.url);

export const hasReference = existsSync(folder);

export function referenceLines(file) {
  return readFileSync(new URL(file, folder), "utf8").split("\n").filter(Boolean);
}
