import type { SnakesOptions } from "@/games/snakes/options";

export function editorPath(id?: string): string {
  return `/games/snakes/editor${id ? `?board=${id}` : ""}`;
}

/** The lobby form, filled in. `local` adds the name fields for pass-and-play, which start with `names`. */
export function lobbyPath(options: Partial<SnakesOptions>, local: boolean, names: string[] = []): string {
  const query = new URLSearchParams({ mode: "snakes", options: JSON.stringify(options), ...(local && { local: "1" }) });
  for (const name of names) query.append("name", name.trim());
  return `/lobbies/new?${query.toString()}`;
}
