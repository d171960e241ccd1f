import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import type { Handover } from "@/server/http/handover";
import { signInPath } from "./paths";

/** For server components only. */

export function handover(): Handover {
  const given = Reflect.get(globalThis, Symbol.for("parlor.handover")) as Handover | undefined;
  if (!given) throw new Error("The pages need Parlor's own server. Start it with npm start or npm run dev.");
  return given;
}

/** The API, as the player who asked for the page. */
export const api = cache(async () => {
  const given = Object.fromEntries(await headers());
  return handover().api(given);
});

export async function viewer(): Promise<{ name: string } | null> {
  return (await api()).account.me();
}

/** Sends a signed-out visitor to sign in, and back to `path` afterwards. */
export async function requireViewer(path: string): Promise<{ name: string }> {
  return (await viewer()) ?? redirect(signInPath(path));
}

/** Shows the not-found page where the API knows no such thing, or the address cannot name one. */
export function found<T>(call: Promise<T>): Promise<T> {
  return call.catch((error: { code?: string }) => {
    if (error.code === "NOT_FOUND" || error.code === "BAD_REQUEST") notFound();
    throw error as Error;
  });
}

export type Search = Promise<Record<string, string | string[] | undefined>>;

export async function searchParam(search: Search, name: string): Promise<string | undefined> {
  return [(await search)[name]].flat()[0];
}
