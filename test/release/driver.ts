import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliDecompressSync } from "node:zlib";
import { WebSocket } from "ws";
import { startProvider } from "../../e2e/provider";
import { scratchFolder } from "../scratch";
import { freePort, runParlor, startParlor } from "../site";
import { moveDatabaseDate, movedDate } from "./date";

/** For a subscription's next message, or a review. */
const PATIENCE_MS = 15_000;

function parsed(text) {
  try {
    return /^[[{]/.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

function addressOf(location, base) {
  const { origin, pathname, searchParams } = new URL(location, base);
  return { to: origin + pathname, query: Object.fromEntries(searchParams) };
}

/**
 * Carries out the steps of a recording against the real command, as any outside program could. It speaks HTTP and the
 * socket's protocol itself, so that an upgrade of tRPC cannot change both ends at once. `cookies` are by caller.
 */
export async function openDriver({ command = undefined, fixtures, date, cookies = {}, newDatabase }) {
  const movedBy = Date.parse(date) - Date.now();
  const scratch = scratchFolder("release");
  const provider = Object.assign(await startProvider(), { person: { id: 7, name: "Octo" } });
  const names = { scratch, fixtures, provider: provider.env.GITHUB_URL, port: String(await freePort()) };
  const jars = structuredClone(cookies);
  const sockets = new Map();
  const unread = new Map();
  let database = { PARLOR_DATA_DIR: join(scratch, "data") };
  let site;
  let calls = 0;

  const settings = (env) => ({ HOME: scratch, ...movedDate(movedBy), ...database, ...env });
  const headersOf = (as) => ({
    "user-agent": "A program",
    cookie: Object.entries(jars[as] ?? {})
      .map((pair) => pair.join("="))
      .join("; "),
  });

  async function request({ as, path, headers = {}, form = undefined, body = undefined }) {
    const response = await fetch(names.url + path, {
      method: form || body !== undefined ? "POST" : "GET",
      redirect: "manual",
      headers: { ...headersOf(as), ...(body !== undefined && { "content-type": "application/json" }), ...headers },
      body: form ? new URLSearchParams(form) : body,
    });
    for (const cookie of as ? response.headers.getSetCookie() : []) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie);
      jars[as] = { ...jars[as], [name]: value };
      if (value === "") delete jars[as][name];
    }
    return response;
  }

  async function socketOf(as) {
    if (!sockets.has(as)) {
      const socket = new WebSocket(`${names.url.replace("http", "ws")}/api/trpc`, { headers: headersOf(as) });
      socket.on("message", (frame) => [JSON.parse(frame)].flat().forEach((said) => unread.get(said.id)?.push(said)));
      socket.on("close", (code) => unread.set(`close ${as}`, [{ code }]));
      await once(socket, "open");
      sockets.set(as, socket);
    }
    return sockets.get(as);
  }

  /** The first message that is `wanted`, since a server may merge updates or send more. Failing that, the last. */
  async function hear(id, wanted) {
    let message;
    for (const until = performance.now() + PATIENCE_MS; performance.now() < until; await sleep(2)) {
      while (unread.get(id)?.length > 0) if (wanted((message = unread.get(id).shift()))) return message;
    }
    return message;
  }

  async function send({ as, id, type, procedure, input, lastEventId = undefined }) {
    unread.set(id, []);
    (await socketOf(as)).send(JSON.stringify({ id, method: type, params: { path: procedure, input, lastEventId } }));
    return hear(id, () => true);
  }

  async function call({ as, type, procedure, input }) {
    const text = JSON.stringify(input);
    const path = `/api/trpc/${procedure}`;
    const response = await request(
      type === "mutation"
        ? { as, path, body: text ?? "" }
        : { as, path: text ? `${path}?input=${encodeURIComponent(text)}` : path },
    );
    return { status: response.status, ...parsed(await response.text()) };
  }

  async function stop() {
    for (const socket of sockets.values()) socket.terminate();
    sockets.clear();
    const ended = await site?.stop();
    site = undefined;
    return { code: ended?.code, log: ended?.stderr };
  }

  const steps = {
    call,
    stop,
    subscribe: send,
    hear: ({ id }, wanted) => hear(id, wanted),
    closed: ({ as }) => hear(`close ${as}`, () => true),

    async callOnSocket(step) {
      const { id, ...answer } = await send({ ...step, id: ++calls });
      unread.delete(id);
      return answer;
    },
    async unsubscribe({ as, id }, wanted) {
      (await socketOf(as)).send(JSON.stringify({ id, method: "subscription.stop" }));
      return hear(id, wanted);
    },
    async callUntil(step, wanted) {
      for (const until = performance.now() + PATIENCE_MS; ; await sleep(100)) {
        const answer = await call(step);
        if (wanted(answer) || performance.now() > until) return answer;
      }
    },
    async fetch(step) {
      const response = await request(step);
      const location = response.headers.get("location");
      return {
        status: response.status,
        ...(location && { location: addressOf(location, names.url) }),
        type: response.headers.get("content-type")?.split(";")[0],
        headers: Object.fromEntries(response.headers),
        body: parsed(await response.text()),
      };
    },
    async run({ args, stdin = "", env }) {
      const { child, ended } = runParlor(settings(env), args, command);
      // A command may end without reading.
      child.stdin.on("error", () => undefined).end(stdin.file ? readFileSync(stdin.file) : stdin);
      const { code, stdout, stderr } = await ended;
      return { code, lines: stdout.split("\n").filter(Boolean).map(parsed), stderr };
    },
    async start({ args, env }) {
      site = await startParlor(settings(env), args, command);
      names.url = `http://127.0.0.1:${site.port}`;
      return { port: site.port, lines: site.output.stdout.split("\n") };
    },
    write: ({ file, text }) => writeFileSync(file, text),
    async newDatabase() {
      database = await newDatabase(scratch);
      if (database.DATABASE_URL) await moveDatabaseDate(database.DATABASE_URL, movedBy);
    },
    unpack({ file }) {
      database = { PARLOR_DATA_DIR: mkdtempSync(join(scratch, "data-")) };
      execFileSync("tar", ["-x"], { cwd: database.PARLOR_DATA_DIR, input: brotliDecompressSync(readFileSync(file)) });
    },
  };

  return {
    names,
    jars,
    /** Resolves to the answer. A step that waits does so for one that is `wanted`. */
    perform: async (step, wanted) => steps[step.do](step, wanted),
    async close() {
      await stop();
      provider.close();
      rmSync(scratch, { recursive: true, force: true });
    },
  };
}
