import { phrase, type Param } from "@/messages/phrase";

export function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Any value of a file, short enough for a message. */
export function brief(value: unknown): Param {
  if (isContainer(value)) return phrase(`replay.verify.values.${Array.isArray(value) ? "list" : "object"}`);
  return value === undefined ? phrase("replay.verify.values.missing") : JSON.stringify(value).slice(0, 40);
}

export type Difference = { path: string; claimed: Param; replayed: Param };

/** The first place at which the file differs from the replay; null if there is none. */
export function difference(claimed: unknown, replayed: unknown, path: string): Difference | null {
  if (!isContainer(claimed) || !isContainer(replayed) || Array.isArray(claimed) !== Array.isArray(replayed))
    return claimed === replayed ? null : { path, claimed: brief(claimed), replayed: brief(replayed) };
  for (const key of new Set([...Object.keys(replayed), ...Object.keys(claimed)])) {
    const found = difference(claimed[key], replayed[key], `${path}.${key.slice(0, 40)}`);
    if (found) return found;
  }
  return null;
}
