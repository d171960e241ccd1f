import dynamic from "next/dynamic";
import type { ComponentType } from "react";
import type { Session } from "../_lib/useMatch";
import type { Lobby } from "../_lobby/useLobby";

export interface PlayProps<View = unknown, Action = unknown, Event = unknown> {
  session: Session<View, Action, Event>;
  lobby: Lobby | null;
}

/** What is left out of `value` has the server's default. */
export interface OptionsProps<Options> {
  value: Partial<Options>;
  onChange: (value: Partial<Options>) => void;
}

interface Screens {
  HowToPlay: ComponentType;
  /** For a game that can be played alone. */
  Menu?: ComponentType;
  modes: Record<string, { Play: unknown; Options?: ComponentType<OptionsProps<object>> }>;
}

const SCREENS: Record<string, Screens> = {
  sudoku: {
    HowToPlay: dynamic(() => import("./sudoku/HowToPlay")),
    modes: {
      "sudoku-turns": {
        Play: dynamic(() => import("./sudoku/PlayTurns")),
        Options: dynamic(() => import("./sudoku/TurnsOptions")),
      },
    },
  },
  2048: {
    HowToPlay: dynamic(() => import("./2048/HowToPlay")),
    Menu: dynamic(() => import("./2048/Menu")),
    modes: { "2048-solo": { Play: dynamic(() => import("./2048/PlaySolo")) } },
  },
  snakes: {
    HowToPlay: dynamic(() => import("./snakes/HowToPlay")),
    modes: {
      snakes: { Play: dynamic(() => import("./snakes/Play")), Options: dynamic(() => import("./snakes/Options")) },
    },
  },
};

export function screensOf(game: string): Screens {
  return SCREENS[game];
}
