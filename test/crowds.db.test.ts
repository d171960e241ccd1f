import { expect, test } from "vitest";
import { listen, useWorld } from "@/test/world";

const world = useWorld();
const snakes = { mode: "snakes", seats: 4 };

/** The queries that reach the database, counted where Drizzle hands them to its logger. */
async function queriesOf(work) {
  const { logger } = world.runtime.db.session;
  let count = 0;
  // The clock is read again whenever enough time has passed, whoever is watching.
  logger.logQuery = (query) => (count += Number(!query.includes("site_clock")));
  await work().finally(() => delete logger.logQuery);
  return count;
}

/** Each gives a subscription and a change that all its watchers hear of. */
const WATCHED = {
  "the lobby list": async (host) => [(api) => api.lobby.watchList(), () => host.lobby.create(snakes)],
  async "a lobby"(host) {
    const lobby = await host.lobby.create(snakes);
    return [(api) => api.lobby.watch(lobby), () => host.lobby.addBot(lobby)];
  },
  async "a match's table"(host) {
    const { id } = await world.match([host, await world.player()], "snakes");
    return [(api) => api.match.watchTable({ id }), async () => world.runtime.hub.publish(`table:${id}`)];
  },
  async "the spectators' chat"(host) {
    const { id } = await world.match(await world.players(2), "snakes");
    const say = () => host.chat.send({ id, text: "Hello" });
    await say();
    return [(api) => api.chat.watch({ id }), say];
  },
};

test.each(Object.keys(WATCHED))("a change to %s is read as often for 60 watchers as for 2", async (what) => {
  const [subscribe, change] = await WATCHED[what](await world.player());
  const queries = [];
  for (const count of [2, 60]) {
    const watchers = (await world.players(count)).map((player) => listen(world, player, subscribe));
    const allHave = (items) => expect.poll(() => watchers.every(({ heard }) => heard.length === items)).toBe(true);
    await allHave(1);
    queries.push(await queriesOf(() => change().then(() => allHave(2))));
    await Promise.all(watchers.map(({ stop }) => stop()));
  }
  expect(queries[0]).toBeGreaterThan(0);
  expect(queries[1]).toBe(queries[0]);
});

test("a watcher's own lobbies stay first in their list, by link too, as they make, join and leave them", async () => {
  const [watcher, host] = await world.players(2);
  const list = listen(world, watcher, (api) => api.lobby.watchList());
  const agrees = async () => expect.poll(() => list.heard.at(-1)).toEqual(await watcher.lobby.list());
  const theirs = await host.lobby.create({ ...snakes, visibility: "link" });
  for (const change of [
    () => watcher.lobby.create(snakes),
    () => watcher.lobby.join(theirs),
    () => host.lobby.addBot(theirs),
    () => host.lobby.remove({ ...theirs, position: 1 }),
  ]) {
    await change();
    await agrees();
  }
  expect(list.heard.map((lobbies) => lobbies.filter(({ seated }) => seated).length)).toContain(2);
  await list.stop();
});

test("a message that is read once for a room still does not reach someone who has blocked its sender", async () => {
  const [speaker, blocker, bystander] = await world.players(3);
  const { id } = await world.match(await world.players(2), "snakes");
  await blocker.profile.block({ name: speaker.name });
  await bystander.chat.send({ id, text: "First" });
  const chats = [blocker, bystander].map((player) => listen(world, player, (api) => api.chat.watch({ id })));
  const texts = () => chats.map(({ heard }) => heard.flatMap(([, messages]) => messages.map(({ text }) => text)));
  await expect.poll(texts).toEqual([["First"], ["First"]]);
  await speaker.chat.send({ id, text: "Rude" });
  await bystander.chat.send({ id, text: "Last" });
  await expect.poll(texts).toEqual([
    ["First", "Last"],
    ["First", "Rude", "Last"],
  ]);
  await Promise.all(chats.map(({ stop }) => stop()));
});
