/* next-auth's own `signIn` leaves the page when a request fails, and with it all that the page was showing. */

const TIMEOUT_MS = 15_000;

async function ask<Answer>(path: string, body?: URLSearchParams): Promise<Answer> {
  const method = body ? "POST" : "GET";
  const response = await fetch(`/api/auth/${path}`, { method, body, signal: AbortSignal.timeout(TIMEOUT_MS) });
  return (await response.json()) as Answer;
}

/** Resolves to why the site says no, or to nothing. It rejects if the site cannot be reached. */
async function signIn(provider: string, fields: Record<string, string> = {}): Promise<string | undefined> {
  const { csrfToken } = await ask<{ csrfToken: string }>("csrf");
  const form = new URLSearchParams({ ...fields, csrfToken, callbackUrl: "/", json: "true" });
  const { pathname, searchParams } = new URL((await ask<{ url: string }>(`callback/${provider}`, form)).url);
  if (pathname === "/") return undefined;
  const error = searchParams.get("error") ?? "Signing in failed. Allow cookies for this site, and try again.";
  return error === "CredentialsSignin" ? "That name and password do not match." : error;
}

export function enter(name: string, password: string): Promise<string | undefined> {
  return signIn("credentials", { name, password });
}

let entering: Promise<string | undefined> | undefined;

/** Whoever is signed in already stays so. Presses that come together share a request, or each would make a guest. */
export function enterAsGuest(): Promise<string | undefined> {
  const asGuest = (): Promise<string | undefined> => signIn("guest");
  // Only a secure page has locks, which keep other tabs waiting too.
  const begin = async (): Promise<string | undefined> =>
    isSecureContext ? await navigator.locks.request("parlor-guest", asGuest) : await asGuest();
  return (entering ??= begin().finally(() => (entering = undefined)));
}
