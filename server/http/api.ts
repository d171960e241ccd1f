import type { TRPCError } from "@trpc/server";
import { identify } from "../accounts/auth";
import type { Context } from "../routers/trpc";
import type { Runtime } from "../runtime";
import { addressOf, type RequestHeaders } from "./forwarded";

/** What tRPC over HTTP and over the WebSocket have in common. */

export const API_PATH = "/api/trpc";

/** Of a request's body, or of a WebSocket frame. */
export const MOST_BYTES = 64 * 1024;

export const MOST_CALLS_PER_BATCH = 200;

export async function createContext(runtime: Runtime, headers: RequestHeaders): Promise<Context> {
  return { runtime, player: await identify(runtime, headers), address: addressOf(headers) };
}

export function logFailure({ log }: Runtime, { error, path }: { error: TRPCError; path?: string }): void {
  if (error.code === "INTERNAL_SERVER_ERROR") log.error({ error: error.cause ?? error, path }, "A call failed");
}
