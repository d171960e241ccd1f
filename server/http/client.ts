import type { Duplex } from "node:stream";
import { WebSocket } from "ws";
import { waitAtMost } from "@/server/base/timers";

/** Unsent bytes, beyond what the system itself holds. */
const MOST_UNSENT_BYTES = 1024 * 1024;

const PING_MS = 10_000;

/** A client that takes a long answer more slowly than this has stopped reading. */
const SLOWEST_BYTES_PER_MS = 50;

/** The server's end of a WebSocket. It drops a client that has stopped reading, or has silently gone. */
export class Client extends WebSocket {
  private stream: Duplex | undefined;
  private allowedBytes = MOST_UNSENT_BYTES;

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
    if (this.bufferedAmount > this.allowedBytes) this.terminate();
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

  /** Sends one message, which may be far larger than what is otherwise left unsent. It is gathered first, since a message cannot be interrupted. */
  async sendPieces(pieces: AsyncIterable<string>): Promise<void> {
    const fragments: Buffer[] = [];
    for await (const piece of pieces) {
      if (!this.keepsUp()) return;
      fragments.push(Buffer.from(piece));
    }
    const bytes = fragments.reduce((sum, { length }) => sum + length, 0);
    this.allowedBytes += bytes;
    for (const fragment of fragments) super.send(fragment, { binary: false, fin: false });
    const sent = new Promise((resolve) => super.send("", { fin: true }, resolve));
    await waitAtMost(PING_MS + bytes / SLOWEST_BYTES_PER_MS, sent);
    this.allowedBytes -= bytes;
    this.keepsUp();
  }
}
