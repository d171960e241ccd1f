import dynamic from "next/dynamic";
import type { Screens } from "../screens";

export const sudokuScreens: Screens = {
  HowToPlay: dynamic(() => import("./HowToPlay")),
  modes: {
    "sudoku-turns": { Play: dynamic(() => import("./PlayTurns")), Options: dynamic(() => import("./TurnsOptions")) },
  },
};
