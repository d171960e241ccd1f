import dynamic from "next/dynamic";
import type { Screens } from "../screens";

export const screens2048: Screens = {
  HowToPlay: dynamic(() => import("./HowToPlay")),
  Menu: dynamic(() => import("./Menu")),
  modes: { "2048-solo": { Play: dynamic(() => import("./PlaySolo")) } },
};
