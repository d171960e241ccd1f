import dynamic from "next/dynamic";
import type { Screens } from "../screens";

export const snakesScreens: Screens = {
  HowToPlay: dynamic(() => import("./HowToPlay")),
  Menu: dynamic(() => import("./Menu")),
  pages: { editor: dynamic(() => import("./editor/EditorPage")) },
  modes: {
    snakes: {
      Play: dynamic(() => import("./play/Play")),
      Still: dynamic(() => import("./Still")),
      Options: dynamic(() => import("./Options")),
    },
  },
};
