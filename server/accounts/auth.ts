import { parse as parseCookies } from "cookie";
import type { NextApiRequest } from "next";
import type { AuthOptions } from "next-auth";
import { getToken } from "next-auth/jwt";
import { Refused } from "../errors";
import { addressOf, isSecure, type RequestHeaders } from "../http/forwarded";
import type { Runtime } from "../runtime";
import type { SignedIn } from "./player";
import { findSignIn, revokeSignIn, signIn, SIGN_IN_SECONDS } from "./sign-ins";

/** next-auth's user is one sign-in, so a token's subject names a row that can be revoked. */
async function authorize(
  runtime: Runtime,
  given: Record<string, unknown> = {},
  headers: RequestHeaders = {},
): Promise<{ id: string; name: string } | null> {
  const { name, password } = given;
  if (typeof name !== "string" || typeof password !== "string") return null;
  try {
    const userAgent = String(headers["user-agent"] ?? "");
    const player = await signIn(runtime, { name, password, address: addressOf(headers), userAgent });
    return player && { id: player.signInId, name: player.name };
  } catch (error) {
    // next-auth shows the message of whatever is thrown.
    if (error instanceof Refused) throw error;
    runtime.log.error({ error }, "Signing in failed");
    throw new Error("The site cannot sign you in right now. Try again in a moment.", { cause: error });
  }
}

export function authOptions(runtime: Runtime): AuthOptions {
  const signInOf = (token: { sub?: string } | null): Promise<SignedIn | null> => findSignIn(runtime, token?.sub ?? "");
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
        authorize: (given, request) => authorize(runtime, given, request.headers),
      },
    ],
    callbacks: {
      async session({ session, token }) {
        const player = await signInOf(token);
        // An empty session is next-auth's word for "signed out".
        return player ? { expires: session.expires, user: { name: player.name } } : ({} as typeof session);
      },
    },
    events: {
      async signOut({ token }) {
        const player = await signInOf(token);
        if (player) await revokeSignIn(runtime, player.id, player.signInId);
      },
    },
    logger: {
      error: (code) => runtime.log.warn({ code }, "next-auth refused a request"),
      warn: (code) => runtime.log.debug({ code }, "next-auth warned"),
    },
  };
}

/** Who a request or a WebSocket upgrade is from. */
export async function identify(runtime: Runtime, headers: RequestHeaders): Promise<SignedIn | null> {
  const req = { headers: {}, cookies: parseCookies(String(headers.cookie ?? "")) } as NextApiRequest;
  const token = await getToken({ req, secret: runtime.secret, secureCookie: isSecure(runtime.settings, headers) });
  return token?.sub ? findSignIn(runtime, token.sub) : null;
}
