import { setTimeout as sleep } from "node:timers/promises";
import { cpuMs } from "../site/meters";
import { guest, seat, Socket, times } from "./client";
import { flags, startSite } from "./site";

/** What one change to something that is watched costs the server and its embedded database, with few watchers and with 30 times as many. */

const FEW = 7;
const MANY = 30 * FEW;
const CHANGES = 30;
const APART_MS = 400;

const site = await startSite("off");
const player = async (): Promise<Socket> => Socket.open(await guest(site.url));
const [host, rival] = [await player(), await player()];
const crowd: Awaited<ReturnType<typeof guest>>[] = [];
// Each of the watchers waits in a lobby of their own.
while (crowd.length < MANY) {
  crowd.push(await guest(site.url));
  const socket = await Socket.open(crowd[crowd.length - 1]);
  await socket.mutate("lobby.create", { mode: "snakes", seats: 4 });
  socket.close();
}
const lobby = await host.mutate("lobby.create", { mode: "snakes", seats: 4 });
const match = { id: await seat([host, rival], "snakes", { turnSeconds: 600 }) };
const spectator = await player();
await spectator.mutate("chat.send", { ...match, text: "Hello" });

const changeLobby = (index: number): Promise<unknown> =>
  index % 2 === 0 ? host.mutate("lobby.addBot", lobby) : host.mutate("lobby.remove", { ...lobby, position: 1 });

const WATCHED: [path: string, input: object | undefined, change: (index: number) => Promise<unknown>][] = [
  ["lobby.watchList", undefined, changeLobby],
  ["lobby.watch", lobby, changeLobby],
  ["chat.watch", match, () => spectator.mutate("chat.send", { ...match, text: "Good move" })],
  ["match.watch", match, (index) => host.mutate("match.pause", { ...match, agree: index % 2 === 0 })],
];

async function cpuOf(work: () => Promise<unknown>): Promise<number> {
  const before = cpuMs(site.pid);
  await work();
  return cpuMs(site.pid) - before;
}

const rows: Record<string, object> = {};
for (const [path, input, change] of WATCHED.filter(([path]) => new RegExp(flags.only).test(path))) {
  const costs: number[] = [];
  let burst = 0;
  // The first round warms up.
  for (const count of [MANY, FEW, MANY]) {
    const watchers = await Promise.all(crowd.slice(0, count).map((who) => Socket.open(who)));
    await Promise.all(watchers.map((watcher) => watcher.send("subscription", path, input)));
    const changes = (apartMs: number) => async (): Promise<void> => {
      for (const index of times(CHANGES, (n) => n)) await Promise.all([change(index), sleep(apartMs)]);
      await sleep(APART_MS);
    };
    costs.push((await cpuOf(changes(APART_MS))) / CHANGES);
    burst = (await cpuOf(changes(0))) / CHANGES;
    for (const watcher of watchers) watcher.close();
  }
  const [, few, many] = costs;
  rows[path] = {
    [`CPU ms, ${FEW} watchers`]: Number(few.toFixed(1)),
    [`CPU ms, ${MANY}`]: Number(many.toFixed(1)),
    ratio: Number((many / few).toFixed(2)),
    [`in a burst, ${MANY}`]: Number(burst.toFixed(1)),
  };
}
console.table(rows);
await site.stop();
process.exit(0);
