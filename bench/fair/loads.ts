import { get } from "node:http";
import { CallFailed, headersOf, signIn, Socket, times, type Identity } from "./client";

/** What one caller does to the site, each as hard as its limits allow. */

export interface Stage {
  /** A fresh guest, and a signed-out visitor. */
  player: Identity;
  visitor: Identity;
  /** A guest with 100 unfinished matches, a finished one of 30,000 actions, and 20 finished games of 2048. */
  veteran: Identity;
  longMatch: string;
  gamesToReview: string[];
  /** The public match whose moves are timed. */
  watched: string;
}

export interface Load {
  /** A burst comes so often, once the one before has been answered. */
  everyMs: number;
  /** Resolves to the burst, which gives the status of each of its requests. */
  prepare(stage: Stage): Promise<() => Promise<number>[]>;
}

const SLOW_BOARD = {
  board: {
    size: 400,
    snakes: [...times(9, (n) => [190 + n, 1]), ...times(9, (n) => [385 + n, 201])],
  },
  rules: { overshoot: "bounce", sixAgain: true, threeSixes: true, entryRoll: true, twoDice: true },
  turnSeconds: 600,
};

function statusOf(call: Promise<unknown>): Promise<number> {
  return call.then(
    () => 200,
    (error: unknown) => (error instanceof CallFailed ? error.status : Promise.reject(error as Error)),
  );
}

function request(who: Identity, path: string): Promise<number> {
  return new Promise((resolve) => {
    const headers = { ...headersOf(who), "accept-encoding": "gzip" };
    get(who.url + path, { headers }, (response) =>
      response.resume().on("close", () => resolve(response.statusCode ?? 0)),
    ).on("error", () => resolve(0));
  });
}

const queryPath = (path: string, input: object = {}): string =>
  `/api/trpc/${path}?input=${encodeURIComponent(JSON.stringify(input))}`;

function requests(count: number, everyMs: number, make: (stage: Stage) => [Identity, string]): Load {
  return { everyMs, prepare: (stage) => Promise.resolve(() => times(count, () => request(...make(stage)))) };
}

function calls(
  who: "player" | "visitor" | "veteran",
  count: number,
  everyMs: number,
  call: (socket: Socket, stage: Stage, index: number) => Promise<unknown>,
): Load {
  return {
    everyMs,
    async prepare(stage) {
      const socket = await Socket.open(stage[who]);
      return () => times(count, (index) => statusOf(call(socket, stage, index)));
    },
  };
}

async function subscribe(who: Identity, count: number, path: string, input?: object): Promise<void> {
  const sockets = await Promise.all(times(20, () => Socket.open(who)));
  for (let made = 0; made < count; made += 1000) {
    // The rate of calls allows no more at once.
    if (made > 0) await new Promise((later) => setTimeout(later, 5100));
    await Promise.all(times(Math.min(1000, count - made), (n) => sockets[n % 20].send("subscription", path, input)));
  }
}

async function botMatch(socket: Socket, mode: string, options: object, bots: number): Promise<string> {
  const lobby = await socket.mutate("lobby.create", {
    mode,
    options,
    seats: bots + 1,
    bots: times(bots, () => "expert"),
  });
  const { matchId: id } = await socket.query<{ matchId: string }>("lobby.get", lobby);
  await socket.query("match.get", { id });
  return id;
}

export const LOADS: Record<string, Load> = {
  "100 odds on the slowest board": {
    everyMs: 5000,
    async prepare({ player }) {
      const socket = await Socket.open(player);
      const id = await botMatch(socket, "snakes", SLOW_BOARD, 5);
      return () => times(100, () => statusOf(socket.mutate("match.advise", { id, request: { type: "odds" } })));
    },
  },
  "20 reviews": calls("visitor", 20, 1000, (socket, { gamesToReview }, index) =>
    socket.mutate("match.advise", { id: gamesToReview[index], request: { type: "review" } }),
  ),
  "60 hard deals": calls("player", 60, 60_000, (socket) =>
    socket.mutate("match.start", { mode: "sudoku-solo", options: { level: "diabolical" } }),
  ),
  "30 exports of 30,000 actions": requests(30, 60_000, ({ visitor, longMatch: id }) => [
    visitor,
    queryPath("match.export", { id }),
  ]),
  "30 such exports on a socket": calls("visitor", 30, 60_000, (socket, { longMatch: id }) =>
    socket.query("match.export", { id }),
  ),
  "300 account.matches with that match": requests(300, 10_000, ({ veteran, longMatch }) => [
    veteran,
    queryPath("account.matches", { cursor: longMatch.slice(0, -1) }),
  ]),
  "30 downloads of an account": requests(30, 60_000, ({ veteran }) => [veteran, "/account/data"]),
  "100 stretches of replay": calls("visitor", 100, 10_000, (socket, { longMatch: id }, index) =>
    socket.query("match.replay", { id, version: 200 * index }),
  ),
  "300 /rankings": requests(300, 3000, ({ visitor }) => [visitor, "/rankings"]),
  "300 home pages with 100 matches": requests(300, 3000, ({ veteran }) => [veteran, "/"]),
  "300 lists of 100 lobbies": calls("visitor", 300, 10_000, (socket) => socket.query("lobby.list")),
  "1,000 inboxes with 100 matches, by HTTP": requests(1000, 5000, ({ veteran }) => [veteran, queryPath("inbox.get")]),
  "1,000 moves in matches that do not exist": calls("player", 1000, 5000, (socket, _, index) =>
    socket.mutate("match.act", { id: `none${index}`, seat: 0, seq: 1, action: {} }),
  ),
  "1,000 health checks": requests(1000, 1000, ({ visitor }) => [visitor, "/healthz"]),
  "300 scripts": {
    everyMs: 1000,
    async prepare({ visitor }) {
      const page = await (await fetch(visitor.url, { headers: headersOf(visitor) })).text();
      const scripts = page.match(/\/_next\/static\/[\w/.~-]+\.js/g) ?? [];
      return () => times(300, (index) => request(visitor, scripts[index % scripts.length]));
    },
  },
  "100 registrations and sign-ins": calls("visitor", 100, 60_000, async (socket, { visitor }, index) => {
    const account = { name: `Newcomer ${index}`, password: "correct horse" };
    await socket.mutate("account.register", account);
    await signIn(visitor, "credentials", account);
  }),
  "300 new sockets": {
    everyMs: 5000,
    prepare: ({ player }) =>
      Promise.resolve(() =>
        times(300, () =>
          Socket.open(player).then(
            (socket) => (socket.close(), 200),
            ({ message }: Error) => Number(/\d{3}/.exec(message)?.[0] ?? 0),
          ),
        ),
      ),
  },
  "2,000 subscriptions to the timed match": {
    everyMs: 1000,
    prepare: ({ visitor, watched: id }) => subscribe(visitor, 2000, "match.watch", { id }).then(() => () => []),
  },
  "200 subscriptions to an inbox that keeps changing": {
    everyMs: 10,
    async prepare({ veteran }) {
      await subscribe(veteran, 200, "inbox.watch");
      const socket = await Socket.open(veteran);
      return () => [statusOf(socket.mutate("inbox.clear", {}))];
    },
  },
  "200 subscriptions to a lobby list that keeps changing": {
    everyMs: 20,
    async prepare({ player }) {
      await subscribe(player, 200, "lobby.watchList");
      const socket = await Socket.open(player);
      const { id } = await socket.mutate("lobby.create", { mode: "snakes", seats: 6 });
      async function change(): Promise<void> {
        await socket.mutate("lobby.addBot", { id });
        await socket.mutate("lobby.remove", { id, position: 1 });
      }
      return () => [statusOf(change())];
    },
  },
  // Last, since these play on afterwards.
  "60 matches of bots that play alone": {
    everyMs: 1000,
    async prepare({ player }) {
      const socket = await Socket.open(player);
      const ids: string[] = [];
      while (ids.length < 60) {
        const id = await botMatch(socket, "2048-race", { target: null, seconds: 3600, level: "easy" }, 3);
        await socket.mutate("match.act", { id, seat: 0, seq: 1, action: { type: "slide", direction: "left" } });
        ids.push(id);
      }
      for (const id of ids) await socket.mutate("match.resign", { id });
      return () => [];
    },
  },
};
