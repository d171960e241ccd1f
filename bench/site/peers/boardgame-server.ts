import type { Game } from "boardgame.io";
import { createRequire } from "node:module";
import { land } from "./game";

// Neither package can be imported as an ES module.
const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server") as typeof import("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres") as typeof import("bgio-postgres");

const snakes: Game<{ positions: number[]; roll: number }> = {
  name: "snakes",
  setup: () => ({ positions: [0, 0], roll: 0 }),
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll({ G, ctx, random }) {
      G.roll = random.D6();
      G.positions[ctx.playOrderPos] = land(G.positions[ctx.playOrderPos], G.roll);
    },
  },
};

const { DATABASE_URL, PORT } = process.env;
const db = DATABASE_URL ? new PostgresStore(DATABASE_URL, { logging: false, pool: { max: 10 } }) : undefined;
const { app } = Server({ games: [snakes], db, origins: false });
// Its own `run` would listen on every interface.
await db?.connect();
(app as unknown as { server: import("node:http").Server }).server.listen(Number(PORT), "127.0.0.1", () =>
  console.log("ready"),
);
