import { Client, type Room } from "colyseus.js";
import { startServer, takeTurns, type Contender, type Table } from "../contender";
import { MOVES_PER_MATCH } from "./game";

async function open(client: Client): Promise<Table> {
  const rooms: Room<{ made: number }>[] = [];
  const { move, hear } = takeTurns((seat) => rooms[seat].send("roll"));
  for (const seat of [0, 1]) {
    const room = await (seat === 0 ? client.create("snakes") : client.joinById(rooms[0].roomId));
    rooms.push(room);
    await new Promise((synced) => room.onStateChange.once(synced));
    rooms[seat].onStateChange(({ made }) => hear(seat, made));
  }
  return { move, close: async () => void (await Promise.all(rooms.map((room) => room.leave()))) };
}

export const colyseus: Contender = {
  name: "Colyseus, memory",
  movesPerMatch: MOVES_PER_MATCH,
  async start() {
    const server = await startServer("peers/colyseus-server.ts", {}, process.execArgv);
    const client = new Client(`ws://127.0.0.1:${server.port}`);
    return { ...server, open: () => open(client) };
  },
};
