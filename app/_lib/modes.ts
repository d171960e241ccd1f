import { MODES } from "@/games/registry";

/** For server components, which pass these on: the rules themselves are too large to send to every page. */

export interface ModeFacts {
  id: string;
  game: string;
  seats: { min: number; max: number };
  bots: boolean;
  botsAlike: boolean;
  passAndPlay: boolean;
}

export const MODE_FACTS: ModeFacts[] = MODES.map((mode) => ({
  id: mode.id,
  game: mode.game,
  seats: mode.seats,
  bots: "bot" in mode,
  botsAlike: mode.botsAlike === true,
  passAndPlay: mode.passAndPlay === true,
}));
