import type { AuthOptions } from "next-auth";
import { authOptions } from "../accounts/auth";
import { appRouter } from "../routers/app";
import type { Runtime } from "../runtime";
import { createContext } from "./api";
import type { RequestHeaders } from "./forwarded";

/** What the pages get from the server. Next bundles its own copy of any module that it imports, so they import none. */
export interface Handover {
  authOptions(headers: RequestHeaders): AuthOptions;
  /** The API, called directly, as the request's player. */
  api(headers: RequestHeaders): Promise<ReturnType<typeof appRouter.createCaller>>;
  /** Whether a mode takes the options in a link. That may be slow to tell, so a worker does it. */
  takesOptions(mode: string, options: unknown): Promise<boolean>;
  /** Addresses by which other devices reach the site. Empty when it serves this computer only. */
  sharedUrls: string[];
}

export function handOver(runtime: Runtime, sharedUrls: string[]): void {
  const handover: Handover = {
    authOptions: (headers) => authOptions(runtime, headers),
    api: async (headers) => appRouter.createCaller({ ...(await createContext(runtime, headers)), forPage: true }),
    takesOptions: async (mode, value) => (await runtime.pool.run("parse", { mode, schema: "options", value })).ok,
    sharedUrls,
  };
  Reflect.set(globalThis, Symbol.for("parlor.handover"), handover);
}
