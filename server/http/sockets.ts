import { applyWSSHandler } from "@trpc/server/adapters/ws";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer, type WebSocket } from "ws";
import { findSignIn } from "../accounts/sign-ins";
import { topics } from "../realtime/signals";
import { repeat } from "../repeat";
import { appRouter } from "../routers/app";
import type { Runtime } from "../runtime";
import { createContext, logFailure, MOST_BYTES, MOST_CALLS_PER_BATCH } from "./api";
import { isOwnOrigin, settleForwarded } from "./forwarded";

export interface Sockets {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

const PING_MS = 10_000;

const SIGNED_OUT = 4401;

/** A socket knows its player from the upgrade on, so it must not outlive their sign-in. */
async function closeOnRevoke(runtime: Runtime, client: WebSocket, signInId: string): Promise<void> {
  async function check(): Promise<void> {
    if (await findSignIn(runtime, signInId)) return;
    // A client need not answer a close, and its messages must stop counting now.
    client.removeAllListeners("message");
    client.close(SIGNED_OUT, "Signed out");
  }
  if (client.readyState !== client.OPEN) return;
  client.once(
    "close",
    runtime.hub.subscribe(topics.signIn(signInId), () => void check().catch(() => client.terminate())),
  );
  // For a revocation between reading the cookie and subscribing.
  await check();
}

export function serveSockets(runtime: Runtime): Sockets {
  const wss = new WebSocketServer({ noServer: true, maxPayload: MOST_BYTES });
  applyWSSHandler({
    wss,
    router: appRouter,
    maxBatchSize: MOST_CALLS_PER_BATCH,
    async createContext({ req, res: client }) {
      const context = await createContext(runtime, req.headers);
      if (context.player) await closeOnRevoke(runtime, client, context.player.signInId);
      return context;
    },
    onError: (failure) => logFailure(runtime, failure),
  });

  // The protocol's own ping, which every client answers by itself, finds half-open sockets.
  const unanswered = new WeakSet<WebSocket>();
  const stopPinging = repeat(PING_MS, runtime.log, () => {
    for (const client of wss.clients) {
      if (unanswered.has(client)) client.terminate();
      unanswered.add(client);
      client.ping();
    }
  });

  return {
    upgrade(request, socket, head) {
      settleForwarded(request, runtime.settings);
      if (!isOwnOrigin(runtime.settings, request.headers)) {
        socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
        return;
      }
      wss.handleUpgrade(request, socket, head, (client) => {
        client.on("pong", () => unanswered.delete(client));
        wss.emit("connection", client, request);
      });
    },
    async close() {
      for (const client of wss.clients) client.terminate();
      wss.close();
      await stopPinging();
    },
  };
}
