import { createSign, generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";

const base64 = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");

/** Stands in for GitHub and for Google on loopback, and signs in whoever `person` is at the time. */
export async function startProvider() {
  const { privateKey, publicKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const provider = { person: { id: 1, name: "nobody" }, close: () => (server.closeAllConnections(), server.close()) };

  function idToken() {
    const iat = Math.floor(Date.now() / 1000);
    const { id, name } = provider.person;
    const signed = `${base64({ alg: "RS256" })}.${base64({ iss: url, aud: "parlor", sub: String(id), given_name: name, iat, exp: iat + 60 })}`;
    return `${signed}.${createSign("RSA-SHA256").update(signed).sign(privateKey, "base64url")}`;
  }

  const answers = {
    "/.well-known/openid-configuration": () => ({
      issuer: url,
      authorization_endpoint: `${url}/authorize`,
      token_endpoint: `${url}/token`,
      jwks_uri: `${url}/keys`,
    }),
    "/keys": () => ({ keys: [publicKey.export({ format: "jwk" })] }),
    "/token": () => ({ access_token: "token", token_type: "bearer", id_token: idToken() }),
    "/login/oauth/access_token": () => ({ access_token: "token", token_type: "bearer" }),
    "/api/v3/user": () => ({ id: provider.person.id, login: provider.person.name }),
  };
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, url);
    if (pathname.endsWith("/authorize")) {
      const back = new URLSearchParams({ code: "code", state: searchParams.get("state") });
      response.writeHead(302, { location: `${searchParams.get("redirect_uri")}?${back}` }).end();
    } else {
      response
        .writeHead(answers[pathname] ? 200 : 404, { "content-type": "application/json" })
        .end(JSON.stringify(answers[pathname]?.()));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const settings = ["GITHUB", "GOOGLE"].flatMap((name) => [
    [`${name}_ID`, "parlor"],
    [`${name}_SECRET`, "secret"],
    [`${name}_URL`, url],
  ]);
  return Object.assign(provider, { env: Object.fromEntries(settings) });
}
