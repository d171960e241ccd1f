import { phrase, type Phrase } from "@/messages/phrase";

/* next-auth's own `signIn` leaves the page when a request fails, and with it all that the page was showing. */

const TIMEOUT_MS = 15_000;

/** Why the site says no, or nothing if the player is signed in. */
type Problem = Phrase | string | undefined;

async function ask<Answer>(path: string, body?: URLSearchParams): Promise<Answer> {
  const method = body ? "POST" : "GET";
  const response = await fetch(`/api/auth/${path}`, { method, body, signal: AbortSignal.timeout(TIMEOUT_MS) });
  return (await response.json()) as Answer;
}

/** Rejects if the site cannot be reached. */
async function signIn(provider: string, fields: Record<string, string> = {}): Promise<Problem> {
  const { csrfToken } = await ask<{ csrfToken: string }>("csrf");
  const form = new URLSearchParams({ ...fields, csrfToken, callbackUrl: "/", json: "true" });
  const { pathname, searchParams } = new URL((await ask<{ url: string }>(`callback/${provider}`, form)).url);
  if (pathname === "/") return undefined;
  const error = searchParams.get("error");
  if (error === null) return phrase("common.signInFailed.noCookies");
  return error === "CredentialsSignin" ? phrase("common.signInFailed.noMatch") : error;
}

export function signInWithPassword(name: string, password: string): Promise<Problem> {
  return signIn("credentials", { name, password });
}

let guestRequest: Promise<Problem> | undefined;

/** Whoever is signed in already stays so. Presses that come together share a request, or each would make a guest. */
export function signInAsGuest(): Promise<Problem> {
  const asGuest = (): Promise<Problem> => signIn("guest");
  // Only a secure page has locks, which keep other tabs waiting too.
  const begin = async (): Promise<Problem> =>
    isSecureContext ? await navigator.locks.request("parlor-guest", asGuest) : await asGuest();
  return (guestRequest ??= begin().finally(() => (guestRequest = undefined)));
}
