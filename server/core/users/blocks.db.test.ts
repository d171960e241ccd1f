import { expect, test } from "vitest";
import { begin, listen, refusal, useWorld } from "@/test/world";
import { eraseAccount } from "./delete";

const world = useWorld();
const snakes = { mode: "snakes", seats: 4 };
const ban = async ({ name }) => (await world.player(undefined, { admin: true })).admin.ban({ name });
const latest = (watcher) => expect.poll(() => watcher.heard.at(-1));

/** The lobby of a match that is over. */
async function played(players) {
  const { id, lobbyId } = await world.match(players, "snakes");
  await begin(players, id);
  for (const player of players.slice(1)) await player.match.resign({ id });
  return { id: lobbyId };
}

test("a lobby with an estranged player in it leaves both lists at once, and cannot be joined", async () => {
  const [a, b, host] = await world.players(3);
  const [own, theirs, third] = [
    await a.lobby.create(snakes),
    await b.lobby.create(snakes),
    await host.lobby.create(snakes),
  ];
  await b.lobby.join(third);
  const lists = [a, b, host].map((player) => listen(world, player, (api) => api.lobby.watchList()));
  const ids = (lobbies) => lobbies.map(({ id }) => id).sort();
  const seen = () => lists.map(({ heard }) => ids(heard.at(-1) ?? []));
  const all = ids([own, theirs, third]);
  await expect.poll(seen).toEqual([all, all, all]);
  await a.profile.block({ name: b.name });
  await expect.poll(seen).toEqual([[own.id], ids([theirs, third]), all]);
  expect(ids(await a.lobby.list())).toEqual([own.id]);
  expect(await refusal(a.lobby.join(third))).toBe("blocked");
  await a.profile.block({ name: b.name, blocked: false });
  await expect.poll(seen).toEqual([all, all, all]);
  await Promise.all(lists.map(({ stop }) => stop()));
});

test("a block resets each of a player's open chats that has asked for it, and mixes no rooms", async () => {
  const [a, b] = await world.players(2);
  const rooms = [await played([a, b]), await played([a, b])];
  for (const [index, room] of rooms.entries()) await b.chat.send({ ...room, text: `Rude ${index}` });
  const asked = [...rooms.map((room) => ({ ...room, resets: true })), rooms[0]];
  const chats = asked.map((input) => listen(world, a, (api) => api.chat.watch(input)));
  const batches = () => chats.map(({ heard }) => heard.map(([, messages]) => messages.map(({ text }) => text)));
  await expect.poll(batches).toEqual([[["Rude 0"]], [["Rude 1"]], [["Rude 0"]]]);
  await a.profile.block({ name: b.name });
  await expect.poll(batches).toEqual([[["Rude 0"], []], [["Rude 1"], []], [["Rude 0"]]]);
  await Promise.all(chats.map(({ stop }) => stop()));
});

test("an offer of a rematch waits in the inbox until it is declined, taken back or accepted", async () => {
  const [a, b] = await world.players(2);
  const lobby = await played([a, b]);
  const { matchId } = await a.lobby.get(lobby);
  const inbox = listen(world, b, (api) => api.inbox.watch());
  for (const [player, agree] of [
    [b, false],
    [a, false],
    [b, true],
  ]) {
    await a.lobby.rematch(lobby);
    await latest(inbox).toMatchObject({ rematches: [{ ...lobby, matchId, from: [a.name] }] });
    expect((await a.inbox.get()).rematches).toEqual([]);
    await player.lobby.rematch({ ...lobby, agree });
    await latest(inbox).toMatchObject({ rematches: [] });
  }
  expect((await a.lobby.get(lobby)).matchId).not.toBe(matchId);
  await inbox.stop();
});

test.each([
  { why: "the offerer is blocked", end: ([a, b]) => b.profile.block({ name: a.name }), code: "blocked" },
  { why: "the offerer blocks", end: ([a, b]) => a.profile.block({ name: b.name }), code: "blocked" },
  { why: "two others fall out", end: ([a, , c]) => c.profile.block({ name: a.name }), code: "no-rematch" },
  { why: "the offerer is banned", end: ([a]) => ban(a), code: "no-rematch" },
])("there is no rematch once $why", async ({ end, code }) => {
  const players = await world.players(3);
  const [a, b] = players;
  const lobby = await played(players);
  await a.lobby.rematch(lobby);
  const [inbox, view] = [
    listen(world, b, (api) => api.inbox.watch()),
    listen(world, b, (api) => api.lobby.watch(lobby)),
  ];
  await latest(inbox).toMatchObject({ rematches: [lobby] });
  await latest(view).toMatchObject({ canRematch: true });
  await end(players);
  await latest(inbox).toMatchObject({ rematches: [] });
  await latest(view).toMatchObject({ canRematch: false, members: Array(3).fill({ wantsRematch: false }) });
  expect(await refusal(b.lobby.rematch(lobby))).toBe(code);
  await Promise.all([inbox.stop(), view.stop()]);
});

test.each([
  { why: "is banned", end: (_, to) => ban(to), status: "closed" },
  { why: "is deleted", end: (_, to) => eraseAccount(world.runtime, to.id), status: "closed" },
  { why: "blocks the sender", end: (from, to) => to.profile.block({ name: from.name }), status: "declined" },
  { why: "is blocked", end: (from, to) => from.profile.block({ name: to.name }), status: "closed" },
])("a challenge ends when its target $why", async ({ end, status }) => {
  const [from, to, other] = await world.players(3);
  const challenge = ({ name }) => from.lobby.challenge({ mode: "snakes", name });
  const [lobby, kept] = [await challenge(to), await challenge(other)];
  const view = listen(world, from, (api) => api.lobby.watch(lobby));
  await latest(view).toMatchObject({ status: "open" });
  await end(from, to);
  await latest(view).toMatchObject({ status });
  expect((await from.lobby.list()).filter(({ seated }) => seated)).toMatchObject([kept]);
  await view.stop();
});

test("a guest who has changed name is reported and blocked, and not whoever has the old name", async () => {
  const [admin, victim] = [await world.player(undefined, { admin: true }), await world.player()];
  const guest = await world.player("Before", { kind: "guest" });
  const room = await played([victim, guest]);
  const message = { ...room, ...(await guest.chat.send({ ...room, text: "Rude" })) };
  const [{ name, handle }] = await victim.chat.list(room);
  expect(await victim.profile.get({ name })).toMatchObject({ handle });
  await guest.account.rename({ name: "After" });
  await victim.profile.report({ name, reason: "By message", message });
  await world.player("Before");
  await victim.profile.report({ name, handle, reason: "By handle" });
  await victim.profile.block({ name, handle });
  expect((await admin.admin.queue()).reports).toMatchObject([{ name: "After", message: "Rude" }, { name: "After" }]);
  expect(await victim.account.blocked()).toEqual(["After"]);
  expect(await refusal(victim.profile.block({ name, handle: `${admin.id}-1` }))).toBe("unknown-player");
});

test("a lobby is known to be unranked while a guest waits in it, or is challenged", async () => {
  const [member, guest] = [await world.player(), await world.player(undefined, { kind: "guest" })];
  const terms = { mode: "sudoku-turns", seats: 2, visibility: "link" };
  const why = async (made) => (await member.lobby.get(await made)).unranked;
  expect({
    member: await why(member.lobby.create(terms)),
    guest: await why(guest.lobby.create(terms)),
    challenged: await why(member.lobby.challenge({ ...terms, name: guest.name })),
  }).toEqual({ member: null, guest: "a guest is playing", challenged: "a guest is playing" });
});
