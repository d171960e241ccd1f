import { applyWSSHandler, jsonEncoder } from "@trpc/server/adapters/ws";
import { once } from "node:events";
import { STATUS_CODES, type IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer, type WebSocket } from "ws";
import { findSignIn } from "../accounts/sign-ins";
import { topics } from "../realtime/signals";
import { appRouter } from "../routers/app";
import type { Context } from "../routers/trpc";
import type { Runtime } from "../runtime";
import { verdictOn } from "./answers";
import { createContext, MOST_BYTES, MOST_CALLS_PER_BATCH, noteFailure } from "./api";
import { Client } from "./client";
import { addressOf, isOwnOrigin, settleForwarded } from "./forwarded";

export interface Sockets {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** Asks every client to connect anew, which it does before it lets go here. Resolves once all have. */
  drain(): Promise<void>;
  close(): void;
}

const SIGNED_OUT = 4401;

function turnAway(socket: Duplex, status: number, text: string): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: text/plain`;
  socket.end(`${head}\r\n\r\n${text}\n`, () => socket.destroy());
}

function isTracked(message: unknown): boolean {
  return (message as { result?: { id?: string } }).result?.id !== undefined;
}

/** A socket knows its player from the upgrade on, so it must not outlive their sign-in. */
async function closeOnRevoke(runtime: Runtime, client: WebSocket, signInId: string): Promise<void> {
  async function check(): Promise<void> {
    if (await findSignIn(runtime, signInId)) return;
    // A client need not answer a close, and its messages must stop counting now.
    client.removeAllListeners("message");
    client.close(SIGNED_OUT, "Signed out");
  }
  client.once(
    "close",
    runtime.hub.subscribe(topics.signIn(signInId), () => void check().catch(() => client.terminate())),
  );
  // For a revocation between reading the cookie and subscribing.
  await check();
}

export function serveSockets(runtime: Runtime): Sockets {
  const { settings, limits, metrics } = runtime;
  const wss = new WebSocketServer({ noServer: true, maxPayload: MOST_BYTES, WebSocket: Client });
  const contexts = new WeakMap<IncomingMessage, Context>();
  let draining = false;
  const handler = applyWSSHandler({
    wss,
    // A client that is moving resumes from its last event while this socket is still open, and would hear later ones twice.
    experimental_encoder: {
      ...jsonEncoder,
      encode: (message) => (draining && isTracked(message) ? "" : jsonEncoder.encode(message)),
    },
    router: appRouter,
    maxBatchSize: MOST_CALLS_PER_BATCH,
    async createContext({ req, res: client }) {
      const context = contexts.get(req) ?? (await createContext(runtime, req.headers));
      if (context.player) await closeOnRevoke(runtime, client, context.player.signInId);
      return context;
    },
    onError: (failure) => noteFailure(runtime, failure),
  });

  /** Before the upgrade, so that a client which cannot be served gets a status, and backs off. */
  async function admit(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    await limits.spend("connection", addressOf(request.headers));
    const context = await createContext(runtime, request.headers);
    if (socket.destroyed) return;
    socket.once("close", limits.hold("sockets", context.player?.id ?? context.address));
    contexts.set(request, context);
    wss.handleUpgrade(request, socket, head, (client) => {
      client.supervise(socket);
      metrics.sockets.inc();
      client.once("close", () => metrics.sockets.dec());
      wss.emit("connection", client, request);
    });
  }

  return {
    upgrade(request, socket, head) {
      settleForwarded(request, settings);
      if (!isOwnOrigin(settings, request.headers)) return turnAway(socket, 403, "This request came from another site.");
      admit(request, socket, head).catch((error: unknown) => turnAway(socket, ...verdictOn(runtime, error)));
    },
    async drain() {
      draining = true;
      handler.broadcastReconnectNotification();
      wss.close();
      await once(wss, "close");
    },
    close() {
      for (const client of wss.clients) client.terminate();
      wss.close();
    },
  };
}
