import type { SnakesOptions } from "@/games/snakes/options";

export function editorPath(id?: string): string {
  return `/games/snakes/editor${id ? `?board=${id}` : ""}`;
}

/** The lobby form, filled in. `local` adds the name fields for pass-and-play. */
export function lobbyPath(options: Partial<SnakesOptions>, local: boolean): string {
  return `/lobbies/new?mode=snakes&options=${encodeURIComponent(JSON.stringify(options))}${local ? "&local=1" : ""}`;
}
