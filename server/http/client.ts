import type { Duplex } from "node:stream";
import { WebSocket } from "ws";

/** Unsent bytes, beyond what the system itself holds. */
const MOST_UNSENT_BYTES = 1024 * 1024;

const PING_MS = 10_000;

/** The server's end of a WebSocket. It drops a client that has stopped reading, or has silently gone. */
export class Client extends WebSocket {
  private stream: Duplex | undefined;

  /** To be called once it is open. */
  supervise(stream: Duplex): void {
    this.stream = stream;
    let silences = 0;
    // A timer each, so that thousands are not pinged in one moment. Every client answers the protocol's ping by itself.
    const timer = setInterval(() => {
      if (++silences === 2) this.ping();
      else if (silences > 2) this.terminate();
    }, PING_MS);
    stream.on("data", () => (silences = 0));
    this.on("ping", () => this.keepsUp());
    this.once("close", () => clearInterval(timer));
  }

  private keepsUp(): boolean {
    if (this.bufferedAmount > MOST_UNSENT_BYTES) this.terminate();
    return this.readyState === this.OPEN;
  }

  override send(data: string): void {
    if (this.readyState !== this.OPEN) return;
    const { stream } = this;
    // A move's answer and its update go out in one write. What is held back for that is not yet the client's fault.
    if (stream && stream.writableCorked === 0) {
      if (!this.keepsUp()) return;
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    super.send(data);
  }
}
