import { decode, encode } from "next-auth/jwt";
import { createHash } from "node:crypto";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { newAccount } from "./client";
import { freshDatabase } from "./database";
import { startParlor } from "./site";

const secret = "one key for two sites";
const password = "correct horse";
const PLAIN = "next-auth.session-token";
const DAY_MS = 24 * 3600_000;

/** `twin` is a second process of `site`, and `other` is another site on the same host. */
let site, twin, other;
beforeAll(async () => {
  const start = (database) => startParlor({ ...database, NEXTAUTH_SECRET: secret });
  const database = await freshDatabase();
  [site, twin, other] = await Promise.all([start(database), start(database), start(await freshDatabase())]);
});
afterAll(() => Promise.all([site, twin, other].map((running) => running.stop())));

/** Like a browser, it gives every cookie to every port. Like a simple program, it sends back even emptied ones. */
function newJar(cookies = {}) {
  async function request({ url }, path, init = {}) {
    const cookie = Object.entries(cookies)
      .map((pair) => pair.join("="))
      .join("; ");
    const response = await fetch(url + path, { ...init, redirect: "manual", headers: { ...init.headers, cookie } });
    for (const set of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(set);
      cookies[name] = value;
    }
    return response;
  }
  async function post(at, path, fields = {}) {
    const { csrfToken } = await (await request(at, "/api/auth/csrf")).json();
    await request(at, `/api/auth/${path}`, { method: "POST", body: new URLSearchParams({ csrfToken, ...fields }) });
  }
  const me = async (at) => (await (await request(at, "/api/trpc/account.me")).json()).result.data;
  return { cookies, request, post, me, name: async (at) => (await me(at))?.name ?? null };
}

/** A new account's cookie as version 0.1.0 made it, so many days ago. */
async function releasedCookie(name, days = 0) {
  const { sub } = await decode({ token: /session-token=([^;]+)/.exec(await newAccount(site.url, name))[1], secret });
  vi.setSystemTime(Date.now() - days * DAY_MS);
  const token = await encode({ token: { sub }, secret, maxAge: 90 * 24 * 3600 }).finally(() => vi.useRealTimers());
  return { [PLAIN]: token };
}

test("two sites on one host keep their sign-ins apart, and the processes of one agree", async () => {
  const jar = newJar();
  await jar.post(site, "callback/guest", { name: "Here" });
  const own = { ...jar.cookies };
  await jar.post(other, "callback/guest", { name: "There" });
  expect(await Promise.all([site, twin, other].map(jar.name))).toEqual(["Here", "Here", "There"]);
  await jar.post(other, "signout");
  expect(await Promise.all([site, other].map(jar.name))).toEqual(["Here", null]);
  expect(jar.cookies).toMatchObject(own);
});

test("a released cookie works, is left alone by another site, and does not come back after signing out", async () => {
  const csrf = `abc%7C${createHash("sha256").update(`abc${secret}`).digest("hex")}`;
  const jar = newJar({ ...(await releasedCookie("Veteran")), "next-auth.csrf-token": csrf });
  expect(await (await jar.request(site, "/api/auth/csrf")).json()).toEqual({ csrfToken: "abc" });
  await jar.request(other, "/api/auth/session");
  await jar.post(other, "callback/guest");
  await jar.post(other, "signout");
  expect(await jar.name(site)).toBe("Veteran");

  await newAccount(site.url, "Sibling");
  await jar.post(site, "callback/credentials", { name: "Sibling", password });
  expect(await jar.name(site)).toBe("Sibling");
  await jar.post(site, "signout");
  expect(await jar.name(site)).toBeNull();
  await jar.post(site, "callback/credentials", { name: "Veteran", password });
  expect(await jar.name(site)).toBe("Veteran");
});

test("asking to be a guest replaces no live sign-in, and forgets no guest's games", async () => {
  const jar = newJar();
  await jar.post(site, "callback/guest", { name: "First" });
  const headers = { "content-type": "application/json" };
  await jar.request(site, "/api/trpc/match.start", { method: "POST", headers, body: '{"mode":"2048-solo"}' });
  await jar.post(site, "callback/guest", { name: "Second" });
  expect(await jar.name(site)).toBe("First");

  await newAccount(site.url, "Member");
  await jar.post(site, "callback/credentials", { name: "Member", password });
  await jar.post(site, "callback/guest");
  await jar.request(site, "/api/auth/session");
  expect(await jar.me(site)).toMatchObject({ name: "Member", guestGames: { name: "First", matches: 1 } });
});

test("a cookie is renewed once a day by calls and pages, and never on what a cache may keep", async () => {
  const old = await releasedCookie("Daily", 80);
  for (const [path, renews] of [
    ["/api/trpc/account.me", true],
    ["/lobbies", true],
    ["/icon-512.png", false],
  ]) {
    const jar = newJar({ ...old });
    const renewal = async () => (await jar.request(site, path)).headers.getSetCookie();
    expect(await renewal(), path).toEqual(renews ? [expect.stringMatching(/Max-Age=7776000; Path=\/; HttpOnly/)] : []);
    expect({ again: await renewal(), name: await jar.name(site) }).toEqual({ again: [], name: "Daily" });
    const { exp } = await decode({ token: jar.cookies[PLAIN], secret });
    expect(exp * 1000).toBeGreaterThan(Date.now() + 89 * DAY_MS);
  }
});
