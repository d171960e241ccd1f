import dynamic from "next/dynamic";
import type { Screens } from "../screens";

export const snakesScreens: Screens = {
  HowToPlay: dynamic(() => import("./HowToPlay")),
  modes: { snakes: { Play: dynamic(() => import("./Play")), Options: dynamic(() => import("./Options")) } },
};
