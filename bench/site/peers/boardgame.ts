import { io, type Socket } from "socket.io-client";
import { startServer, takeTurns, type Contender, type Table } from "../contender";
import { MOVES_PER_MATCH } from "./game";

let opened = 0;

/** Its wire protocol without its client, which would run the game again and take the server's cores. */
async function open(port: number): Promise<Table> {
  const id = `match-${opened++}`;
  const sockets: Socket[] = [];
  const { move, hear } = takeTurns((seat, made) => {
    const action = { type: "MAKE_MOVE", payload: { type: "roll", args: [], playerID: String(seat) } };
    sockets[seat].emit("update", action, made, id, String(seat));
  });
  for (const seat of [0, 1]) {
    const socket = io(`http://127.0.0.1:${port}/snakes`, { transports: ["websocket"], forceNew: true });
    sockets.push(socket);
    socket.on("update", (_: string, state: { _stateID: number }) => hear(seat, state._stateID));
    await new Promise((synced) => socket.once("sync", synced).emit("sync", id, String(seat), undefined, 2));
  }
  return { move, close: async () => sockets.forEach((socket) => socket.close()) };
}

export function boardgame(store: "memory" | "PostgreSQL"): Contender {
  return {
    name: `boardgame.io, ${store}`,
    movesPerMatch: MOVES_PER_MATCH,
    async start(url) {
      const env = { DATABASE_URL: store === "memory" ? "" : url };
      const server = await startServer("peers/boardgame-server.ts", env, process.execArgv);
      return { ...server, open: () => open(server.port) };
    },
  };
}
