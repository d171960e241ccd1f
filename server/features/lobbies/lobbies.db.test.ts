import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { lobbies, lobbyMembers, matches } from "@/db/schema";
import { listen, refusal, told, useWorld } from "@/test/world";
import { lobbyTopics } from "./record";

const world = useWorld();
const MINUTE = 60_000;
const snakes = { mode: "snakes", seats: 2 };
const listed = async (player) => (await (player ?? world.api()).lobby.list()).map(({ id }) => id);
const names = async (player, id) => (await player.match.get({ id })).seats.map(({ name }) => name);

test("the creator is seated, and the match starts when the seats are full", async () => {
  const [a, b, c] = await world.players(3);
  const { id } = await a.lobby.create({ mode: "sudoku-turns", seats: 3, options: { level: "medium" } });
  await b.lobby.join({ id });
  await b.lobby.join({ id });
  expect(await a.lobby.get({ id })).toMatchObject({
    matchId: null,
    summary: "Medium · 60 s a turn",
    members: [{ mine: true }, { name: b.name }],
  });
  expect(await listed()).toContain(id);
  await c.lobby.join({ id });
  expect(await names(a, (await a.lobby.get({ id })).matchId)).toEqual([a.name, b.name, c.name]);
  expect(await listed()).not.toContain(id);
});

test("of many who join the last seat at once, one is seated and one match starts", async () => {
  const [host, ...crowd] = await world.players(9);
  const { id } = await host.lobby.create(snakes);
  const answers = await Promise.all(crowd.map((player) => refusal(player.lobby.join({ id }))));
  expect(answers.sort()).toEqual(["accepted", ...Array(7).fill("lobby-full")]);
  expect(await world.runtime.db.$count(matches, eq(matches.originId, id))).toBe(1);
});

test.each([
  [{ mode: "chess", seats: 2 }, "unknown-mode"],
  [{ mode: "sudoku-turns", seats: 5 }, "bad-seats"],
  [{ mode: "snakes", seats: 1 }, "bad-seats"],
  [{ mode: "2048-solo", seats: 1 }, "bad-seats"],
  [{ mode: "sudoku-turns", seats: 2, options: { level: "impossible" } }, "bad-options"],
  [{ ...snakes, options: { cheat: true } }, "bad-options"],
  [{ ...snakes, options: { board: { size: 401 } } }, "bad-options"],
])("%j is refused as %s", async (request, code) => {
  expect(await refusal((await world.player()).lobby.create(request))).toBe(code);
});

test("a lobby by link is listed only for those in it, and its match is closed to others", async () => {
  const [a, b, outsider] = await world.players(3);
  const { id } = await a.lobby.create({ ...snakes, visibility: "link" });
  expect([(await listed(a)).includes(id), (await listed(b)).includes(id)]).toEqual([true, false]);
  await b.lobby.join({ id });
  const { matchId } = await b.lobby.get({ id });
  expect((await outsider.lobby.get({ id })).matchId).toBeNull();
  expect(await refusal(outsider.match.get({ id: matchId }))).toBe("unknown-match");
  for (const feed of ["watch", "watchTable"]) {
    const subscription = await outsider.match[feed]({ id: matchId });
    expect(await refusal(subscription[Symbol.asyncIterator]().next())).toBe("unknown-match");
  }
});

test("the list is live, a lobby outlives its host's leaving, and an empty one closes", async () => {
  const [a, b] = await world.players(2);
  const list = listen(world, null, (api) => api.lobby.watchList());
  const { id } = await a.lobby.create({ ...snakes, seats: 3 });
  const shown = () => list.heard.at(-1)?.find((lobby) => lobby.id === id)?.names;
  await b.lobby.join({ id });
  await a.lobby.leave({ id });
  await expect.poll(shown).toEqual([b.name]);
  await b.lobby.leave({ id });
  await expect.poll(shown).toBeUndefined();
  expect(await refusal(a.lobby.join({ id }))).toBe("lobby-closed");
  await list.stop();
});

test("a seat is kept for 15 minutes after a disconnect, and for as long as its player stays", async () => {
  const [gone, here] = await world.players(2);
  const { id } = await gone.lobby.create({ ...snakes, seats: 3 });
  await here.lobby.join({ id });
  const watching = listen(world, here, (api) => api.lobby.watch({ id }));
  await expect.poll(() => watching.heard.length).toBe(1);
  const members = async () => (await world.api().lobby.get({ id })).members.map(({ name }) => name);
  await world.disconnect(lobbyTopics.lobby(id), gone);
  await world.pass(14.5 * MINUTE);
  expect(await members()).toEqual([gone.name, here.name]);
  await world.pass(MINUTE);
  expect(await members()).toEqual([here.name]);
  await watching.stop();
  await world.disconnect(lobbyTopics.lobby(id), here);
  await world.pass(15.5 * MINUTE);
  expect((await world.api().lobby.get({ id })).status).toBe("closed");
});

test("a lobby that filled just before a crash gets its match from the sweep", async () => {
  const [a, b] = await world.players(2);
  const { id } = await a.lobby.create(snakes);
  await world.runtime.db.insert(lobbyMembers).values({ lobbyId: id, userId: b.id, position: 1, seenAt: 0 });
  await world.runtime.db.update(lobbies).set({ status: "starting" }).where(eq(lobbies.id, id));
  await Promise.all([world.pass(0), world.pass(0)]);
  expect(await world.runtime.db.$count(matches, eq(matches.originId, id))).toBe(1);
});

test("a rematch needs everyone, and another player goes first", async () => {
  const [a, b] = await world.players(2);
  const { id, lobbyId } = await world.match([a, b], "snakes");
  const ballot = { id: lobbyId };
  expect([await refusal(a.lobby.rematch(ballot)), await refusal(a.lobby.leave(ballot))]).toEqual([
    "match-in-play",
    "match-in-play",
  ]);
  await a.match.resign({ id });
  await a.lobby.rematch(ballot);
  await b.lobby.rematch({ ...ballot, agree: false });
  await b.lobby.rematch(ballot);
  expect((await a.lobby.get(ballot)).matchId).toBe(id);
  await a.lobby.rematch(ballot);
  const { matchId } = await a.lobby.get(ballot);
  expect(await names(a, matchId)).toEqual([b.name, a.name]);

  await a.match.resign({ id: matchId });
  await b.lobby.leave(ballot);
  expect(await refusal(a.lobby.rematch(ballot))).toBe("no-rematch");
});

test("the chat goes on through the match and after it, for its players only", async () => {
  const [a, b, outsider] = await world.players(3);
  const { id, lobbyId } = await world.match([a, b], "snakes");
  await a.chat.send({ id: lobbyId, text: "before" });
  const chat = listen(world, b, (api) => api.chat.watch({ id: lobbyId, lastEventId: "1" }));
  await Promise.all([1, 2, 3].map(() => a.chat.send({ id: lobbyId, text: "during" })));
  await b.match.resign({ id });
  await b.chat.send({ id: lobbyId, text: " <b>gg</b>\0\n\u202e'; -- \ud800" });
  await expect
    .poll(() => chat.heard.flatMap(([, messages]) => messages.map(({ number }) => number)))
    .toEqual([2, 3, 4, 5]);
  await chat.stop();
  expect(await a.chat.list({ id: lobbyId, after: 4 })).toMatchObject([
    { name: b.name, mine: false, text: "<b>gg</b> '; --" },
  ]);
  expect(await refusal(outsider.chat.list({ id: lobbyId }))).toBe("not-in-lobby");
  expect(await refusal(outsider.chat.send({ id: lobbyId, text: "hi" }))).toBe("not-in-lobby");
  expect(await told(a.chat.send({ id: lobbyId, text: "x".repeat(501) }))).toContain("at most 500 characters");
  expect({
    asLobby: (await a.chat.list({ id: lobbyId, type: "lobby" })).length,
    asMatch: await refusal(a.chat.list({ id: lobbyId, type: "match" })),
  }).toEqual({ asLobby: 5, asMatch: "unknown-lobby" });
});
