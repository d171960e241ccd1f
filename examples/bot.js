// Plays a game of 2048 through the API: node examples/bot.js [address] [name] [password]
const [site = "http://127.0.0.1:3000", name = "Example bot", password = "correct horse"] = process.argv.slice(2);

/** @type {Map<string, string>} */
const cookies = new Map();

/**
 * @param {string} path
 * @param {RequestInit} [init]
 * @returns {Promise<Response>}
 */
async function request(path, init = {}) {
  const cookie = [...cookies.values()].join("; ");
  const response = await fetch(site + path, { ...init, redirect: "manual", headers: { ...init.headers, cookie } });
  for (const given of response.headers.getSetCookie()) cookies.set(given.split("=")[0], given.split(";")[0]);
  return response;
}

/**
 * @template Result
 * @param {"GET" | "POST"} method GET for a query, and POST for a mutation
 * @param {string} procedure
 * @param {object} input
 * @returns {Promise<Result>}
 */
async function call(method, procedure, input) {
  const json = JSON.stringify(input);
  const response = await (method === "GET"
    ? request(`/api/trpc/${procedure}?input=${encodeURIComponent(json)}`)
    : request(`/api/trpc/${procedure}`, { method, headers: { "content-type": "application/json" }, body: json }));
  const { result, error } = await response.json();
  if (error) throw Object.assign(new Error(error.message), { code: error.data.refusal?.code });
  return result.data;
}

await call("POST", "account.register", { name, password }).catch((error) => {
  if (error.code !== "name-taken") throw error;
});
const { csrfToken } = await (await request("/api/auth/csrf")).json();
await request("/api/auth/callback/credentials", {
  method: "POST",
  body: new URLSearchParams({ csrfToken, name, password }),
});

// A practice game is unranked, so the bot takes nobody's place.
/** @type {{ id: string }} */
const { id } = await call("POST", "match.start", { mode: "2048-solo", options: { level: "hard", practice: true } });

for (let seq = 1; ; seq++) {
  /** @type {{ status: string, view: { score: number, moves: number } }} */
  const { status, view } = await call("GET", "match.get", { id });
  if (status === "finished") {
    console.log(`Scored ${view.score} in ${view.moves} moves: ${site}/matches/${id}/replay`);
    break;
  }
  const direction = ["left", "down", "right", "up"][seq % 4];
  await call("POST", "match.act", { id, seat: 0, seq, action: { type: "slide", direction } });
}
