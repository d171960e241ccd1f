import dynamic from "next/dynamic";
import type { Screens } from "../screen-types";

export const sudokuScreens: Screens<"sudoku-turns" | "sudoku-race" | "sudoku-coop" | "sudoku-solo"> = {
  HowToPlay: dynamic(() => import("./HowToPlay")),
  Menu: dynamic(() => import("./Menu")),
  pages: { import: dynamic(() => import("./import/Import")) },
  modes: {
    "sudoku-turns": {
      Play: dynamic(() => import("./PlayTurns")),
      Still: dynamic(() => import("./Stills").then((stills) => stills.TurnsStill)),
      Options: dynamic(() => import("./Options").then((options) => options.TurnsChoices)),
    },
    "sudoku-race": {
      Play: dynamic(() => import("./PlayRace")),
      Still: dynamic(() => import("./Stills").then((stills) => stills.RaceStill)),
      Options: dynamic(() => import("./Options").then((options) => options.RaceChoices)),
    },
    "sudoku-coop": {
      Play: dynamic(() => import("./PlayCoop")),
      Still: dynamic(() => import("./Stills").then((stills) => stills.CoopStill)),
      Options: dynamic(() => import("./Options").then((options) => options.CoopChoices)),
    },
    "sudoku-solo": {
      Play: dynamic(() => import("./PlaySolo")),
      Still: dynamic(() => import("./Stills").then((stills) => stills.SoloStill)),
    },
  },
};
