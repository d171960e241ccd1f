import { Room, Server, type Client } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { randomInt } from "node:crypto";
import { land } from "./game";

const State = schema({ positions: ["uint16"], roll: "uint8", made: "uint16" });

class Snakes extends Room<InstanceType<typeof State>> {
  override maxClients = 2;

  override onCreate(): void {
    this.state = new State({ roll: 0, made: 0 });
    this.state.positions.push(0, 0);
    // Patches go at once, and not every 50 ms.
    this.patchRate = 0;
    this.onMessage("roll", (client: Client) => {
      const { state } = this;
      const seat = state.made % 2;
      if (this.clients[seat] !== client) return;
      state.roll = randomInt(1, 7);
      state.positions[seat] = land(state.positions[seat], state.roll);
      state.made++;
      this.broadcastPatch();
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("snakes", Snakes);
await server.listen(Number(process.env.PORT), "127.0.0.1");
console.log("ready");
