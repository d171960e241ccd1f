import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { matches, ratings, seekers } from "@/db/schema";
import { lobbyTopics } from "./record";
import { topics } from "@/server/base/realtime/signals";
import { act, begin, listen, refusal, useWorld } from "@/test/world";

const world = useWorld();
const [SECOND, DAY] = [1000, 86_400_000];
const snakes = { mode: "snakes" };
const roll = { type: "roll" };
const matchOf = async (player, id) => player.match.get({ id: (await player.lobby.get({ id })).matchId });

test("a short code finds a lobby while it is open, however it is typed", async () => {
  const [host, friend] = await world.players(2);
  const { id } = await host.lobby.create({ ...snakes, seats: 2, visibility: "link" });
  const { code } = await host.lobby.get({ id });
  expect([code.length, (await friend.lobby.get({ id })).code]).toEqual([6, null]);
  expect(await friend.lobby.find({ code: ` ${code.slice(0, 3)}-${code.slice(3).toLowerCase()}` })).toEqual({ id });
  await friend.lobby.join({ id });
  expect(await refusal(friend.lobby.find({ code }))).toBe("unknown-lobby");
  expect(await world.api().lobby.get({ id })).toMatchObject({ matchId: null, members: [], names: [], options: null });
});

test("the host removes a player, who stays out, adds a bot and starts early", async () => {
  const [host, pest] = await world.players(2);
  const { id } = await host.lobby.create({ ...snakes, seats: 5 });
  expect(await refusal(host.lobby.start({ id }))).toBe("bad-seats");
  await pest.lobby.join({ id });
  await host.lobby.remove({ id, position: 1 });
  expect(await refusal(pest.lobby.join({ id }))).toBe("not-invited");
  for (const level of ["novice", "expert", "novice"]) await host.lobby.addBot({ id, level });
  await host.lobby.remove({ id, position: 2 });
  expect((await host.lobby.get({ id })).unranked).toBe("a bot is playing");
  await host.lobby.start({ id });
  expect((await matchOf(host, id)).seats.map(({ name }) => name)).toEqual([host.name, "Novice bot", "Novice bot 2"]);
});

test("a bot moves by itself, never has to agree, and its match is unranked", async () => {
  const player = await world.player();
  const lobby = await player.lobby.create({ ...snakes, seats: 2, bots: ["regular"], options: { turnSeconds: 600 } });
  const { id } = await matchOf(player, lobby.id);
  await act(player, id, roll);
  await world.pass(0);
  await player.match.pause({ id });
  await world.pass(60 * DAY);
  expect(await player.match.get({ id })).toMatchObject({ status: "paused", seats: [{}, { lastSeq: 0 }] });
  await player.match.resume({ id });
  await world.pass(20 * SECOND);
  expect(await player.match.get({ id })).toMatchObject({
    activeSeats: [0],
    seats: [{}, { lastSeq: 1, state: "waiting" }],
  });
  await player.match.resign({ id });
  expect((await player.profile.history({ name: player.name })).matches).toMatchObject([
    { ranked: false, rivals: ["Regular bot"] },
  ]);
  await player.lobby.rematch(lobby);
  expect((await matchOf(player, lobby.id)).seats[0].bot).toBe("regular");
});

test("one device holds several seats beside a remote player, and only its owner's seat is on their profile", async () => {
  const [owner, remote] = await world.players(2);
  const lobby = await owner.lobby.create({ ...snakes, seats: 3, names: ["Mum", "Leo"] });
  await remote.lobby.join(lobby);
  const { id, seats, unranked } = await matchOf(owner, lobby.id);
  await remote.match.get({ id });
  expect([seats.map(({ name, mine }) => [name, mine]), unranked]).toEqual([
    [
      ["Mum", true],
      ["Leo", true],
      [remote.name, false],
    ],
    "players share a device",
  ]);
  await owner.match.act({ id, seat: 0, seq: 1, action: roll });
  await owner.match.resign({ id });
  expect((await owner.match.get({ id })).seats.map(({ state }) => state)).toEqual(["waiting", "finished", "active"]);
  await remote.match.resign({ id });
  expect((await owner.profile.history({ name: owner.name })).matches).toMatchObject([{ won: true, ranked: false }]);
  expect(await refusal(owner.lobby.create({ mode: "sudoku-race", seats: 2, names: ["A", "B"] }))).toBe("bad-seats");
});

test("a race shows no board and takes no move until a player who was away has come", async () => {
  const [host, guest] = await world.players(2);
  const lobby = await host.lobby.create({ mode: "2048-race", seats: 2 });
  await world.disconnect(lobbyTopics.lobby(lobby.id), host);
  await guest.lobby.join(lobby);
  const waiting = await matchOf(guest, lobby.id);
  const { id } = waiting;
  expect([waiting.activeSeats, waiting.clock.running, waiting.view.cells.some(Boolean)]).toEqual([[], false, false]);
  expect(await refusal(act(guest, id, { type: "slide", direction: "left" }))).toBe("match-waiting");
  await host.match.get({ id });
  const started = await guest.match.get({ id });
  expect([started.activeSeats, started.clock.running, started.view.cells.some(Boolean)]).toEqual([[0, 1], true, true]);
});

async function rated(rating) {
  const player = await world.player();
  await world.runtime.db
    .insert(ratings)
    .values({ userId: player.id, mode: "sudoku-turns", rating, deviation: 60, volatility: 0.06 });
  return Object.assign(player, { seek: () => player.pairing.seek({ mode: "sudoku-turns" }) });
}

test("pairing takes the nearest rating, widens with the wait, and offers a bot when nobody comes", async () => {
  const [far, near, me, late] = [await rated(2100), await rated(1560), await rated(1500), await rated(1500)];
  expect([(await far.seek()).lobbyId, (await near.seek()).lobbyId]).toEqual([null, null]);
  const { lobbyId } = await me.seek();
  expect((await near.seek()).lobbyId).toBe(lobbyId);
  expect((await matchOf(me, lobbyId)).seats.map(({ name }) => name)).toEqual([near.name, me.name]);

  // 600 points apart takes 20 seconds.
  for (let waited = 4; waited <= 16; waited += 4) {
    await world.skip(4 * SECOND);
    expect([(await far.seek()).lobbyId, (await late.seek()).lobbyId]).toEqual([null, null]);
  }
  expect((await far.seek()).offerBot).toBe(true);
  await world.skip(4 * SECOND);
  const found = await far.seek();
  expect([found.lobbyId, await late.pairing.cancel()]).toEqual([expect.any(String), { lobbyId: found.lobbyId }]);
});

test("of many who seek at once, each is paired once", async () => {
  const crowd = await world.players(6);
  const first = await Promise.all(crowd.map((player) => player.pairing.seek(snakes)));
  const lobbyIds = await Promise.all(
    crowd.map(async (player, index) => first[index].lobbyId ?? (await player.pairing.seek(snakes)).lobbyId),
  );
  expect([...new Set(lobbyIds)].map((id) => lobbyIds.filter((other) => other === id).length)).toEqual([2, 2, 2]);
  expect(await world.runtime.db.$count(seekers)).toBe(0);
});

test("a seeker who was paired and then looked away still gets that match", async () => {
  const [slow, quick] = await world.players(2);
  await slow.pairing.seek(snakes);
  const { lobbyId } = await quick.pairing.seek(snakes);
  await world.skip(20 * SECOND);
  expect((await slow.pairing.seek(snakes)).lobbyId).toBe(lobbyId);
});

test("a board's name is cleaned, and outsiders to a private match do not learn it", async () => {
  const seated = await world.players(2);
  const { id, lobbyId } = await world.match(seated, "snakes", {
    visibility: "link",
    options: { board: { size: 20, name: "Our\u202e secret" } },
  });
  await begin(seated, id);
  await seated[0].match.resign({ id });
  expect((await seated[0].match.get({ id })).summary).toContain("Our secret");
  const { lobby, profile } = world.api();
  expect(JSON.stringify([await lobby.get({ id: lobbyId }), await profile.get({ name: seated[0].name })])).not.toContain(
    "secret",
  );
});

test("a seeker who has gone is paired with nobody", async () => {
  const [gone, here] = await world.players(2);
  await gone.pairing.seek(snakes);
  await world.skip(7 * SECOND);
  expect((await here.pairing.seek(snakes)).lobbyId).toBeNull();
  await here.pairing.cancel();
});

test("a challenge reaches its player's inbox, and only they can accept or decline it", async () => {
  const [a, b, other] = await world.players(3);
  const inbox = listen(world, b, (api) => api.inbox.watch());
  const challengers = () => inbox.heard.at(-1)?.challenges.map(({ names }) => names[0]);
  const first = await a.lobby.challenge({ ...snakes, name: b.name });
  await expect.poll(challengers).toEqual([a.name]);
  expect([
    await refusal(other.lobby.join(first)),
    (await other.lobby.list()).some(({ id }) => id === first.id),
  ]).toEqual(["not-invited", false]);
  await b.lobby.decline(first);
  expect((await a.lobby.get(first)).status).toBe("declined");
  await expect.poll(challengers).toEqual([]);
  const second = await a.lobby.challenge({ ...snakes, name: b.name });
  await b.lobby.join(second);
  expect((await matchOf(a, second.id)).unranked).toBeNull();
  await inbox.stop();
});

test("a slow game waits days for its players, and the inbox tells of turns and of a result that was missed", async () => {
  const [a, b] = await world.players(2);
  const lobby = await a.lobby.create({ ...snakes, seats: 2, options: { turnSeconds: 3 * 86_400 } });
  await world.disconnect(lobbyTopics.lobby(lobby.id), a);
  await world.pass(2 * DAY);
  await b.lobby.join(lobby);
  await world.pass(2 * DAY);
  const { id, summary } = await matchOf(a, lobby.id);
  expect(summary).toContain("3 days a turn");
  await b.match.get({ id });
  const inbox = listen(world, b, (api) => api.inbox.watch());
  await expect.poll(() => inbox.heard.at(-1)?.turns).toEqual([]);
  await act(a, id, roll);
  await expect.poll(() => inbox.heard.at(-1).turns).toMatchObject([{ id, stands: "your-turn" }]);
  await world.disconnect(topics.table(id), b);
  await world.pass(DAY);
  expect(await refusal(a.match.drop({ id, seat: 1 }))).toBe("not-gone");
  await a.match.resign({ id });
  await expect.poll(() => inbox.heard.at(-1)).toMatchObject({ turns: [], results: [{ id, won: true }] });
  await b.inbox.clear({ id });
  await expect.poll(() => inbox.heard.at(-1).results).toEqual([]);
  await inbox.stop();
});

test("a disconnected player has a minute of grace, which the others see, and can then be left behind", async () => {
  const [a, b] = await world.players(2);
  const { id } = await world.match([a, b], "snakes", { options: { turnSeconds: 600 } });
  await begin([a], id);
  await world.disconnect(topics.table(id), b);
  await world.pass(30 * SECOND);
  const { state, graceMs } = (await a.match.get({ id })).seats[1];
  expect([state, Math.ceil(graceMs / 10_000), await refusal(a.match.drop({ id, seat: 1 }))]).toEqual([
    "disconnected",
    3,
    "not-gone",
  ]);
  await world.pass(30 * SECOND);
  await a.match.drop({ id, seat: 1 });
  expect((await a.match.get({ id })).outcome).toMatchObject({ ranked: true, results: [{ won: true }, { won: false }] });
});

test.each([
  ["a resignation", ([a], id) => a.match.resign({ id })],
  [
    "timeouts",
    async () => {
      for (let turn = 0; turn < 5; turn++) await world.pass(31 * SECOND);
    },
  ],
])("a match in which nobody has moved is aborted unrated by %s", async (_, end) => {
  const seated = await world.players(2);
  const { id } = await world.match(seated, "sudoku-turns");
  await end(seated, id);
  const [{ outcome }] = await world.runtime.db.select().from(matches).where(eq(matches.id, id));
  expect(outcome).toEqual({ reason: "aborted", ranked: false, results: [] });
});

test("the live list has public matches only, and spectators' chat reaches the players only after the end", async () => {
  const [a, b, fan] = await world.players(3);
  const { id, lobbyId } = await world.match([a, b], "snakes");
  const hidden = await world.match([a, b], "snakes", { visibility: "link" });
  const live = (await world.api().match.live()).map((match) => match.id);
  expect([live.includes(id), live.includes(hidden.id)]).toEqual([true, false]);
  await fan.chat.send({ id, text: "Go left!" });
  expect([await refusal(a.chat.list({ id })), await a.chat.list({ id: lobbyId })]).toEqual(["match-in-play", []]);
  expect(await refusal(fan.chat.send({ id: hidden.id, text: "Hello?" }))).toBe("unknown-match");
  await a.match.resign({ id });
  expect(await a.chat.list({ id })).toMatchObject([{ text: "Go left!" }]);
});
