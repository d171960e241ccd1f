import type { ComponentType } from "react";
import type { Seat } from "@/games/contract";
import type { Session } from "../_lib/useMatch";
import type { Lobby } from "../_lobby/useLobby";
import { screens2048 } from "./2048/screens";
import { snakesScreens } from "./snakes/screens";
import { sudokuScreens } from "./sudoku/screens";

export interface PlayProps<View = unknown, Action = unknown, Event = unknown> {
  session: Session<View, Action, Event>;
  lobby: Lobby | null;
}

/** What is left out of `value` has the server's default. */
export interface OptionsProps<Options> {
  value: Partial<Options>;
  onChange: (value: Partial<Options>) => void;
  /** The match is being made for pass-and-play. */
  oneDevice?: boolean;
}

/** One moment of a replay. `view` is as `seat` saw it, and `events` are those that led to it. */
export interface StillProps<View = unknown, Event = unknown> {
  view: View;
  events: Event[];
  names: string[];
  seat: Seat;
}

/** Each is loaded only by a page that shows it. */
export interface Screens {
  HowToPlay: ComponentType;
  /** What the game's page offers apart from dailies and lobbies, which are the same for every game. */
  Menu?: ComponentType;
  /** By the ids in the catalog's `pages`. */
  pages?: Record<string, ComponentType>;
  /** `Play` takes `PlayProps`, and `Still` takes `StillProps` and draws a `Frame`. */
  modes: Record<string, { Play: unknown; Still?: unknown; Options?: ComponentType<OptionsProps<object>> }>;
}

const SCREENS: Record<string, Screens> = { sudoku: sudokuScreens, 2048: screens2048, snakes: snakesScreens };

export function screensOf(game: string): Screens {
  return SCREENS[game];
}
