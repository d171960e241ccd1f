import { parse as parseCookies } from "cookie";
import type { NextApiRequest } from "next";
import type { AuthOptions, User } from "next-auth";
import { getToken } from "next-auth/jwt";
import { Refused } from "../errors";
import { addressOf, isSecure, type RequestHeaders } from "../http/forwarded";
import type { Runtime } from "../runtime";
import { admitGuest } from "./guests";
import { signInElsewhere } from "./identities";
import type { SignedIn } from "./player";
import { outsideProviders } from "./providers";
import { findSignIn, revokeSignIns, signIn, SIGN_IN_SECONDS, type Device } from "./sign-ins";

type Given = Record<string, unknown> | undefined;

/** next-auth's user is one sign-in, so a token's subject names a row that can be revoked. */
async function asUser({ log }: Runtime, attempt: Promise<SignedIn | null>): Promise<User | null> {
  try {
    const player = await attempt;
    return player && { id: player.signInId, name: player.name };
  } catch (error) {
    // next-auth shows the message of whatever is thrown.
    if (error instanceof Refused) throw error;
    log.error({ error }, "Signing in failed");
    throw new Error("The site cannot sign you in right now. Try again in a moment.", { cause: error });
  }
}

/** Who a request or a WebSocket upgrade is from. */
export function identify(runtime: Runtime, headers: RequestHeaders): Promise<SignedIn | null> {
  const cookies = Object.entries(parseCookies(String(headers.cookie ?? ""))).filter(([name]) =>
    name.includes("next-auth.session-token"),
  );
  const secureCookie = isSecure(runtime.settings, headers);
  return runtime.identifying(JSON.stringify([secureCookie, cookies]), async () => {
    const req = { headers: {}, cookies: Object.fromEntries(cookies) } as NextApiRequest;
    const token = await getToken({ req, secret: runtime.secret, secureCookie });
    return token?.sub ? findSignIn(runtime, token.sub) : null;
  });
}

/** For one request. */
export function authOptions(runtime: Runtime, headers: RequestHeaders): AuthOptions {
  const device: Device = { address: addressOf(headers), userAgent: String(headers["user-agent"] ?? "") };
  const signInOf = (token: { sub?: string } | null): Promise<SignedIn | null> => findSignIn(runtime, token?.sub ?? "");
  let vouchedFor: User | null = null;
  return {
    secret: runtime.secret,
    session: { strategy: "jwt", maxAge: SIGN_IN_SECONDS },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    providers: [
      {
        id: "credentials",
        type: "credentials",
        name: "Name and password",
        credentials: { name: { label: "Name" }, password: { label: "Password", type: "password" } },
        authorize({ name, password }: Given = {}) {
          if (typeof name !== "string" || typeof password !== "string") return null;
          return asUser(runtime, signIn(runtime, { name, password, ...device }));
        },
      },
      {
        id: "guest",
        type: "credentials",
        name: "Guest",
        credentials: { name: { label: "Name, if you like" } },
        authorize: ({ name }: Given = {}) =>
          asUser(runtime, admitGuest(runtime, device, typeof name === "string" ? name : undefined)),
      },
      ...outsideProviders(runtime.settings),
    ],
    callbacks: {
      async signIn({ user, account }) {
        if (account?.type !== "oauth") return true;
        const identity = { provider: account.provider, subject: account.providerAccountId, name: user.name ?? "" };
        const attempt = identify(runtime, headers).then((current) =>
          signInElsewhere(runtime, identity, device, current),
        );
        return asUser(runtime, attempt).then(
          (signedIn) => Boolean((vouchedFor = signedIn)),
          (error: unknown) => `/sign-in?error=${error instanceof Refused ? error.refusal.code : "failed"}`,
        );
      },
      jwt: ({ token }) => (vouchedFor ? { sub: vouchedFor.id } : token),
      async session({ session, token }) {
        const player = await signInOf(token);
        // An empty session is next-auth's word for "signed out".
        return player ? { expires: session.expires, user: { name: player.name } } : ({} as typeof session);
      },
    },
    events: {
      async signOut({ token }) {
        const player = await signInOf(token);
        if (player) await revokeSignIns(runtime, player.id, { only: player.signInId });
      },
    },
    logger: {
      error: (code) => runtime.log.warn({ code }, "next-auth refused a request"),
      warn: (code) => runtime.log.debug({ code }, "next-auth warned"),
    },
  };
}
