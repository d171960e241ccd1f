import { modeOf } from "@/games/registry";
import type { TurnOptions } from "@/games/turns";
import type { Ruleset } from "@/server/core/matches/machine/seating";
import type { LobbyRecord } from "./record";
import { seatsIn } from "./seats";

/** The options to store for a lobby that is made for pass-and-play, even if only one name is known so far. */
export function passAndPlayOptions({ mode, options }: Ruleset): unknown {
  return mode.defaultTurnSeconds ? { turnSeconds: null, ...(options as TurnOptions) } : options;
}

/**
 * What a lobby's match is played by. Unless a turn limit was chosen, pass-and-play has none. Anyone on another device,
 * or an empty seat that they could take, brings the mode's default, so that nobody can be kept waiting for ever.
 */
export function rulesetOf(lobby: LobbyRecord): Ruleset {
  const mode = modeOf(lobby.mode);
  const options = lobby.options as TurnOptions;
  if (!mode.defaultTurnSeconds || typeof options.turnSeconds === "number") return { mode, options };
  const seats = seatsIn(lobby);
  const oneDevice = lobby.members.length === 1 && seats.length === lobby.seats;
  const unlimited = oneDevice && (options.turnSeconds === null || seats.some(({ local }) => local));
  return { mode, options: { ...options, turnSeconds: unlimited ? null : mode.defaultTurnSeconds(options) } };
}
