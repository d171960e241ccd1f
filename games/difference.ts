export function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Any value of a file, short enough for a message. */
export function brief(value: unknown): string {
  if (isContainer(value)) return Array.isArray(value) ? "a list" : "an object";
  return (JSON.stringify(value) ?? "nothing").slice(0, 40);
}

/** The first place at which the file differs from the replay, in words; null if there is none. */
export function difference(claimed: unknown, replayed: unknown, path: string): string | null {
  if (!isContainer(claimed) || !isContainer(replayed) || Array.isArray(claimed) !== Array.isArray(replayed)) {
    return claimed === replayed
      ? null
      : `${path} is ${brief(claimed)} in the file, but ${brief(replayed)} in the replay`;
  }
  for (const key of new Set([...Object.keys(replayed), ...Object.keys(claimed)])) {
    const found = difference(claimed[key], replayed[key], `${path}.${key.slice(0, 40)}`);
    if (found) return found;
  }
  return null;
}
