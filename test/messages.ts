import catalog from "@/messages/en.json";

/** Each leaf of a catalog, with its full key. */
export function flatten(tree, prefix = "") {
  return Object.entries(tree).flatMap(([name, inner]) =>
    typeof inner === "string" || Array.isArray(inner) ? [[prefix + name, inner]] : flatten(inner, `${prefix}${name}.`),
  );
}

export const MESSAGES: [key: string, text: string][] = flatten(catalog);
