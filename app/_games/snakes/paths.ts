import type { SnakesOptions } from "@/games/snakes/options";

/** Nobody at one table is waiting on a stranger, so turns are long. */
export const UNHURRIED = { turnSeconds: 600 };

export function editorPath(id?: string): string {
  return `/games/snakes/editor${id ? `?board=${id}` : ""}`;
}

/** The lobby form, filled in. `local` adds the name fields for pass-and-play. */
export function lobbyPath(options: Partial<SnakesOptions>, local: boolean): string {
  const filled = encodeURIComponent(JSON.stringify(local ? { ...UNHURRIED, ...options } : options));
  return `/lobbies/new?mode=snakes&options=${filled}${local ? "&local=1" : ""}`;
}
