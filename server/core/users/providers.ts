import type { OAuthConfig } from "next-auth/providers/oauth";
import type { Settings } from "@/server/base/settings";

type Provider = OAuthConfig<Record<string, unknown>>;

/**
 * Those whose settings are given. They are spelled out because next-auth's own ask for an email address, which Parlor
 * has no use for, and fix the addresses, which GitHub Enterprise and the tests must change.
 */
export function outsideProviders({ github, google }: Settings): Provider[] {
  const providers: Provider[] = [];
  if (github) {
    const { url, ...client } = github;
    providers.push({
      ...client,
      id: "github",
      name: "GitHub",
      type: "oauth",
      issuer: `${url}/login/oauth`,
      authorization: { url: `${url}/login/oauth/authorize`, params: { scope: "" } },
      token: `${url}/login/oauth/access_token`,
      userinfo: url === "https://github.com" ? "https://api.github.com/user" : `${url}/api/v3/user`,
      checks: ["state"],
      profile: ({ id, login }) => ({ id: String(id), name: String(login) }),
    });
  }
  if (google) {
    const { url, ...client } = google;
    providers.push({
      ...client,
      id: "google",
      name: "Google",
      type: "oauth",
      wellKnown: `${url}/.well-known/openid-configuration`,
      authorization: { params: { scope: "openid profile" } },
      idToken: true,
      checks: ["pkce", "state"],
      // Names are public, so the family name is left out.
      profile: ({ sub, given_name: name }) => ({ id: String(sub), name: typeof name === "string" ? name : "" }),
    });
  }
  return providers;
}
