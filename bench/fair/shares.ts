import { fork } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { percentile } from "../figures";
import { CallFailed, guest, seat, Socket, times, visitor, type Identity } from "./client";
import { LOADS, type Stage } from "./loads";
import { flags, startSite } from "./site";

/** Times other players' moves and new games while one caller does all that the limits allow. */

const TIMED_MS = 10_000;
const MOVE_EVERY_MS = 100;
const GAME_EVERY_MS = 250;
const LONG_MATCH_ACTIONS = 30_000;

const allowed = (quietMs: number): number => 3 * quietMs + 100;

async function playLongMatch(socket: Socket): Promise<string> {
  const { id } = await socket.mutate("match.start", { mode: "sudoku-solo" });
  const cell = (await socket.query<{ view: { cells: number[] } }>("match.get", { id })).view.cells.indexOf(0);
  for (let made = 0; made < LONG_MATCH_ACTIONS; made += 500) {
    const action = (seq: number): object => ({ type: "place", cell, digit: 1 + (seq % 9) });
    await Promise.all(
      times(500, (n) => socket.mutate("match.act", { id, seat: 0, seq: made + n + 1, action: action(n) })),
    );
  }
  await socket.mutate("match.resign", { id });
  return id;
}

async function play2048(socket: Socket): Promise<string> {
  const { id } = await socket.mutate("match.start", { mode: "2048-solo", options: { level: "easy" } });
  const slide = (seq: number): object => ({ type: "slide", direction: ["left", "down", "right", "up"][seq % 4] });
  await Promise.all(times(250, (n) => socket.mutate("match.act", { id, seat: 0, seq: n + 1, action: slide(n) })));
  await socket.mutate("match.resign", { id });
  return id;
}

/** With the limits off, since it does in a minute what takes people days. */
async function furnish(): Promise<Pick<Stage, "veteran" | "longMatch" | "gamesToReview">> {
  const site = await startSite("off");
  const veteran = await guest(site.url);
  const [socket, host] = [await Socket.open(veteran), await Socket.open(await guest(site.url))];
  const [longMatch, ...gamesToReview] = await Promise.all([
    playLongMatch(socket),
    ...times(20, () => play2048(socket)),
  ]);
  for (let count = 0; count < 100; count++) await socket.mutate("match.start", { mode: "sudoku-solo" });
  for (let count = 0; count < 200; count++) await host.mutate("lobby.create", { mode: "snakes", seats: 4 });
  await site.stop();
  return { veteran, longMatch, gamesToReview };
}

/** Each is timed from when it was due, so that a stall counts against all that it held up. */
async function timed(everyMs: number, step: (index: number) => Promise<unknown>): Promise<number[]> {
  const from = performance.now();
  const waits: number[] = [];
  for (let index = 0; index * everyMs < TIMED_MS; index++) {
    const due = from + index * everyMs;
    await sleep(Math.max(0, due - performance.now()));
    await step(index);
    waits.push(performance.now() - due);
  }
  return waits;
}

/** Two players in a match, and a third who starts games. `play` resolves to their 95th percentiles. */
async function seatPlayers(url: string): Promise<{ id: string; play(): Promise<{ move: number; game: number }> }> {
  const [starter, ...pair] = await Promise.all(times(3, async () => Socket.open(await guest(url))));
  const id = await seat(pair, "snakes", { board: { size: 400 }, turnSeconds: 600 });
  let seen: (seat: number, version: number) => void = () => undefined;
  for (const [seat, player] of pair.entries()) {
    await player.send<{ id: string }>("subscription", "match.watch", { id }, (update) => seen(seat, Number(update.id)));
  }
  function move(made: number): Promise<unknown> {
    const seat = made % 2;
    return Promise.all([
      new Promise<void>((resolve) => (seen = (by, version) => by !== seat && version > made && resolve())),
      pair[seat].mutate("match.act", { id, seat, seq: (made >> 1) + 1, action: { type: "roll" } }),
    ]);
  }
  const start = async (): Promise<unknown> =>
    starter.query("match.get", await starter.mutate("match.start", { mode: "2048-solo" }));
  return {
    id,
    async play() {
      const [moves, games] = await Promise.all([timed(MOVE_EVERY_MS, move), timed(GAME_EVERY_MS, start)]);
      for (const socket of [starter, ...pair]) socket.close();
      return { move: percentile(moves, 0.95), game: percentile(games, 0.95) };
    },
  };
}

/** How long the site keeps a request whose body never comes. */
async function unfinishedRequestSeconds({ url }: Identity): Promise<number> {
  const socket = connect(Number(new URL(url).port), "127.0.0.1");
  const from = performance.now();
  socket.write(
    "POST /api/trpc/match.start HTTP/1.1\r\nHost: parlor\r\nContent-Type: application/json\r\nContent-Length: 9\r\n\r\n{",
  );
  await once(socket.resume(), "close");
  return Math.round((performance.now() - from) / 1000);
}

const furnished = await furnish();
const site = await startSite("on");
const unfinished = unfinishedRequestSeconds(visitor(site.url));
await fetch(site.url);
await (await seatPlayers(site.url)).play();
const quiet = await (await seatPlayers(site.url)).play();
const rows: Record<string, object> = {
  quiet: { "move ms": Math.round(quiet.move), "new game ms": Math.round(quiet.game) },
};
let fair = true;

for (const name of Object.keys(LOADS).filter((load) => new RegExp(flags.only).test(load))) {
  const players = await seatPlayers(site.url);
  const veteran = { ...visitor(site.url), cookie: furnished.veteran.cookie };
  const stage: Stage = {
    ...furnished,
    veteran,
    player: await guest(site.url),
    visitor: visitor(site.url),
    watched: players.id,
  };
  const loader = fork(fileURLToPath(new URL("loader.ts", import.meta.url)), [name, JSON.stringify(stage)]);
  await Promise.race([
    once(loader, "message"),
    once(loader, "exit").then(() => Promise.reject(new Error(`"${name}" failed.`))),
  ]);
  const { move, game } = await players.play().catch((error: unknown) => {
    if (error instanceof CallFailed) return { move: Infinity, game: Infinity };
    throw error;
  });
  loader.send("stop");
  const [statuses] = (await once(loader, "message")) as [Record<string, number>];
  const within = move <= allowed(quiet.move) && game <= allowed(quiet.game) && !("500" in statuses);
  fair &&= within;
  const answers = Object.entries(statuses).map(([status, count]) => `${count}× ${status}`);
  rows[name] = {
    "move ms": Math.round(move),
    "new game ms": Math.round(game),
    within,
    "the caller's answers": answers.join(", "),
  };
  console.error(name, JSON.stringify(rows[name]));
  // What the caller left queued drains, and their rates run out.
  await sleep(3000);
}

console.table(rows);
console.log(`An unfinished request was closed after ${await unfinished} s.`);
await site.stop();
process.exit(fair ? 0 : 1);
