import { DIRECTIONS } from "../../games/2048/board";
import { pick } from "../../games/random";

const slide = (_, random) => ({ type: "slide", direction: pick(DIRECTIONS, random) });

export const probes2048 = {
  "2048-solo": {
    options: [{ level: "easy" }, { spawn: "classic" }, { level: "hard" }, { level: "hard", practice: true }],
    move: (state, random) => (random.below(10) === 0 ? { type: "undo" } : slide(state, random)),
    otherSecrets: (state) => state,
  },
  "2048-race": {
    options: [{ level: "hard", target: 64, seconds: 3600 }, { level: "easy", target: null }, { spawn: "classic" }],
    move: slide,
    otherSecrets: (state, seats) => ({
      ...state,
      racers: state.racers.map((racer, seat) =>
        seats.includes(seat) ? racer : { ...racer, cells: racer.cells.toReversed(), moves: racer.moves + 1 },
      ),
    }),
  },
};
