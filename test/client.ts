import { createTRPCClient, createWSClient, httpLink, wsLink } from "@trpc/client";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { resubscribe } from "../app/_lib/connection";

const password = "correct horse";

const cookiesOf = (response) =>
  response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");

/** Posts one of next-auth's forms, as any program can. */
export async function authenticate(url, path, fields, headers = {}) {
  const csrf = await fetch(`${url}/api/auth/csrf`, { headers });
  const response = await fetch(`${url}/api/auth/${path}`, {
    method: "POST",
    redirect: "manual",
    headers: { ...headers, cookie: [cookiesOf(csrf), headers.cookie].filter(Boolean).join("; ") },
    body: new URLSearchParams({ ...fields, csrfToken: (await csrf.json()).csrfToken }),
  });
  return { response, cookie: cookiesOf(response) };
}

export function overHttp(url, cookie = "") {
  return createTRPCClient({ links: [httpLink({ url: `${url}/api/trpc`, headers: { cookie } })] });
}

export const socketUrl = (url) => `${url.replace("http", "ws")}/api/trpc`;

/** `url` may be a function, which is asked for each connection. `onSocket` hears of each. */
export function overSocket(url, cookie, { onSocket, ...options } = {}) {
  class WithCookie extends WebSocket {
    constructor(address) {
      super(address, { headers: { cookie } });
      onSocket?.(this);
    }
  }
  const client = createWSClient({
    url: () => socketUrl(typeof url === "function" ? url() : url),
    WebSocket: WithCookie,
    retryDelayMs: () => 200,
    ...options,
  });
  onTestFinished(() => void client.close());
  return createTRPCClient({ links: [resubscribe, wsLink({ client })] });
}

export function signIn(url, name, fields = {}, headers = {}) {
  return authenticate(url, "callback/credentials", { name, password, ...fields }, headers);
}

/** Registers and signs in. Resolves to the cookie. */
export async function newAccount(url, name) {
  await overHttp(url).account.register.mutate({ name, password });
  return (await signIn(url, name)).cookie;
}

export async function newMatch(apis, mode, options) {
  const { id } = await apis[0].lobby.create.mutate({ mode, seats: apis.length, options });
  for (const api of apis.slice(1)) await api.lobby.join.mutate({ id });
  const { matchId } = await apis[0].lobby.get.query({ id });
  for (const api of apis) await api.match.get.query({ id: matchId });
  return matchId;
}

/** The versions that a subscription to a match has heard of. */
export function watchVersions(api, id) {
  const heard = [];
  api.match.watch.subscribe(
    { id, lastEventId: "0" },
    { onData: ({ data }) => heard.push(...data.entries.map(({ version }) => version)) },
  );
  return heard;
}
