import { DIRECTIONS } from "../../games/2048/board";
import { pick } from "../../games/random";

export const probes2048 = {
  "2048-solo": {
    options: [{ level: "easy" }, {}, { level: "hard" }],
    move: (_, random) => ({ type: "slide", direction: pick(DIRECTIONS, random) }),
    otherSecrets: (state) => state,
  },
};
