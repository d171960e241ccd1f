import { once } from "node:events";
import { WebSocket } from "ws";

interface Message {
  id: number;
  result?: { type: string; data: unknown };
  error?: { message: string };
}

/** One WebSocket to Parlor's API: tRPC's wire protocol, without its client. Any error ends the run. */
export interface Line {
  call<Data>(method: "query" | "mutation", path: string, input?: unknown): Promise<Data>;
  /** Resolves with the first value, of which `onData` hears too. */
  subscribe<Data>(path: string, input?: unknown, onData?: (data: Data) => void): Promise<Data>;
  close(): void;
}

export async function connect(port: number, cookie: string): Promise<Line> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/api/trpc`, { headers: { cookie } });
  const listeners = new Map<number, (data: unknown) => void>();
  let lastId = 0;
  socket.on("message", (text: Buffer) => {
    const { id, result, error } = JSON.parse(text.toString()) as Message;
    if (error) throw new Error(error.message);
    if (result?.type === "data") listeners.get(id)?.(result.data);
  });
  await once(socket, "open");

  function send<Data>(method: string, path: string, input: unknown, onData?: (data: Data) => void): Promise<Data> {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method, params: { path, input } }));
    return new Promise((resolve) =>
      listeners.set(id, (data) => {
        if (onData) onData(data as Data);
        else listeners.delete(id);
        resolve(data as Data);
      }),
    );
  }

  return {
    call: send,
    subscribe: (path, input, onData) => send("subscription", path, input, onData),
    close: () => socket.close(),
  };
}

const cookiesOf = ({ headers }: Response): string =>
  headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");

/** Resolves to a function that signs in a new guest, and gives their cookie. */
export async function guestDoor(port: number): Promise<() => Promise<string>> {
  const auth = `http://127.0.0.1:${port}/api/auth`;
  const csrf = await fetch(`${auth}/csrf`);
  const { csrfToken } = (await csrf.json()) as { csrfToken: string };
  let guests = 0;
  return async () => {
    const body = new URLSearchParams({ csrfToken, name: `Player ${guests++}` });
    const headers = { cookie: cookiesOf(csrf) };
    return cookiesOf(await fetch(`${auth}/callback/guest`, { method: "POST", redirect: "manual", headers, body }));
  };
}
