import { eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { matches, matchLog } from "@/db/schema";
import { modeOf } from "@/games/registry";
import { createQueues } from "@/server/base/queues";
import { appRouter } from "@/server/routers/app";
import { envAt, stepOf } from "@/test/play";
import { act, finish, goodMove, listen, refusal, useWorld } from "@/test/world";
import { createStore } from "../storage/batch";
import { createMatchCache } from "../storage/cache";
import { loadMatch } from "../storage/load";

const world = useWorld();
const roll = { type: "roll" };
const slide = (direction) => ({ type: "slide", direction });
const versions = ({ heard }) => heard.flatMap(([, update]) => update.entries.map(({ version }) => version));

test("bad input gets a coded refusal and changes nothing", async () => {
  const [a, b, stranger] = await world.players(3);
  const { id } = await world.match([a, b], "sudoku-turns");
  const before = await loadMatch(world.runtime.db, id);
  const { cells } = before.state;
  const cell = cells.findIndex(
    (digit, at) => digit === 0 && at < 72 && cells.slice(at - (at % 9), at - (at % 9) + 9).some(Boolean),
  );
  const repeated = cells.slice(cell - (cell % 9)).find(Boolean);
  const pass = { id, seat: 0, seq: 1, action: { type: "pass" } };
  for (const [who, request, code] of [
    [b, { seat: 1 }, "not-your-turn"],
    [b, {}, "not-your-seat"],
    [stranger, {}, "not-your-seat"],
    [a, { seat: 9 }, "not-your-seat"],
    [world.api(), {}, "signed-out"],
    [a, { id: "missing" }, "unknown-match"],
    [a, { seq: 2 }, "out-of-order"],
    [a, { seq: 0 }, "BAD_REQUEST"],
    [a, { action: roll }, "bad-action"],
    [a, { action: null }, "bad-action"],
    [a, { action: { type: "place", cell: 81, digit: 1 } }, "bad-action"],
    [a, { action: { type: "place", cell, digit: repeated } }, "duplicate-in-row"],
  ]) {
    expect(await refusal(who.match.act({ ...pass, ...request }))).toBe(code);
  }
  for (const verb of ["resign", "pause", "resume", "restart"])
    expect(await refusal(stranger.match[verb]({ id }))).toBe("not-your-seat");
  expect(await refusal(a.match.restart({ id }))).toBe("not-solo");
  expect(await loadMatch(world.runtime.db, id)).toEqual(before);

  await b.match.resign({ id });
  expect(await refusal(a.match.act(pass))).toBe("match-over");
});

test("a resent action is answered as done, even after the end, and another under its number is stale", async () => {
  const player = await world.player();
  const { id } = await player.match.start({ mode: "2048-solo" });
  const first = { id, seat: 0, seq: 1, action: slide("left") };
  expect(await Promise.all([player.match.act(first), player.match.act(first)])).toEqual([
    { version: 1 },
    { version: 1 },
  ]);
  await player.match.resign({ id });
  expect(await player.match.act(first)).toEqual({ version: 1 });
  expect(await refusal(player.match.act({ ...first, action: slide("up") }))).toBe("stale-seq");
});

test("actions sent without waiting apply in order", async () => {
  const player = await world.player();
  const { id } = await player.match.start({ mode: "2048-solo", options: { level: "easy" } });
  const seqs = Array.from({ length: 40 }, (_, index) => index + 1);
  const answers = await Promise.all(
    seqs.map((seq) => player.match.act({ id, seat: 0, seq, action: slide(["left", "down", "right"][seq % 3]) })),
  );
  expect(answers.map(({ version }) => version)).toEqual(seqs);
});

test("writers that share no queue, as in separate processes, commit one action for one number", async () => {
  const player = await world.player();
  const { id } = await player.match.start({ mode: "2048-solo" });
  const answers = await Promise.all(
    ["up", "down", "left", "right"].map((direction) => {
      const api = appRouter.createCaller({
        runtime: {
          ...world.runtime,
          queues: createQueues(),
          store: createStore(world.runtime.db),
          cache: createMatchCache(),
        },
        player: player.me,
        address: "",
      });
      return refusal(api.match.act({ id, seat: 0, seq: 1, action: slide(direction) }));
    }),
  );
  expect(answers.sort()).toEqual(["accepted", "stale-seq", "stale-seq", "stale-seq"]);
  expect((await player.match.get({ id })).version).toBe(1);
});

test.each(["snakes", "sudoku-turns"])(
  "the log of %s replays to the stored state, which is an object",
  async (modeId) => {
    const seated = await world.players(3);
    const { id } = await world.match(seated, modeId);
    await world.pass(31_000);
    await finish(seated, id);
    const { db } = world.runtime;
    const { seed, state } = await loadMatch(db, id);
    const [start, ...rows] = await db.select().from(matchLog).where(eq(matchLog.matchId, id)).orderBy(matchLog.version);
    expect(rows[0].input).toEqual({ type: "timeout" });
    expect(
      rows.reduce((before, { input, at }) => stepOf(modeOf(modeId), before, input, envAt(at, seed)).state, start.state),
    ).toEqual(state);
    const kinds = await db
      .selectDistinct({
        state: sql`json_typeof(matches.state)`,
        input: sql`json_typeof(input)`,
        events: sql`json_typeof(events)`,
      })
      .from(matches)
      .innerJoin(matchLog, eq(matchLog.matchId, matches.id));
    expect(kinds).toEqual([{ state: "object", input: "object", events: "array" }]);
  },
);

test("a watcher hears each move once, and a returning one hears just what it missed", async () => {
  const [a, b] = await world.players(2);
  const { id } = await world.match([a, b], "snakes", { options: { board: "starter" } });
  const first = listen(world, b, (api) => api.match.watch({ id }));
  for (const player of [a, b, a]) await act(player, id, roll);
  await expect.poll(() => versions(first)).toEqual([1, 2, 3]);
  await first.stop();
  for (const player of [b, a]) await act(player, id, roll);
  const again = listen(world, b, (api) => api.match.watch({ id, lastEventId: first.heard.at(-1)[0] }));
  await act(b, id, roll);
  await expect.poll(() => versions(again)).toEqual([4, 5, 6]);
  expect(again.heard.at(-1)[1].match.view).toEqual((await b.match.get({ id })).view);
  await again.stop();
});

test("a client far behind gets the present view and the latest entries", async () => {
  const player = await world.player();
  const { id } = await player.match.start({ mode: "2048-solo", options: { level: "easy" } });
  for (let seq = 1; seq <= 120; seq++) await player.match.act({ id, seat: 0, seq, action: slide("left") });
  const { match, entries } = await player.match.poll({ id, after: 3 });
  expect([match.version, entries[0].version, entries.length]).toEqual([120, 21, 100]);
});

test("nothing sent to a rival or a spectator holds the solution or the seed", async () => {
  const [a, b] = await world.players(2);
  const { id, lobbyId } = await world.match([a, b], "sudoku-turns");
  const feeds = [b, null].flatMap((viewer) =>
    ["watch", "watchTable"].map((feed) => listen(world, viewer, (api) => api.match[feed]({ id }))),
  );
  await act(a, id, goodMove(await a.match.get({ id })));
  await expect.poll(() => versions(feeds[2])).toEqual([1]);
  const reads = [
    b.match.get({ id }),
    b.match.poll({ id }),
    b.match.unfinished(),
    b.lobby.get({ id: lobbyId }),
    world.api().match.poll({ id }),
  ];
  const sent = JSON.stringify([await Promise.all(reads), feeds.map(({ heard }) => heard)]);
  const { seed, state } = await loadMatch(world.runtime.db, id);
  expect(sent).toContain(state.cells.join());
  for (const secret of [seed, state.solution.join(), state.solution.join("")]) expect(sent).not.toContain(secret);
  await Promise.all(feeds.map((feed) => feed.stop()));
});

test("only the active seat's cursor is shown", async () => {
  const [a, b] = await world.players(2);
  const { id } = await world.match([a, b], "sudoku-turns");
  const table = listen(world, null, (api) => api.match.watchTable({ id }));
  await expect.poll(() => table.heard.length).toBe(1);
  await b.match.point({ id, seat: 1, cursor: 5 });
  await a.match.point({ id, seat: 0, cursor: 7 });
  await expect.poll(() => table.heard.slice(1)).toEqual([{ type: "cursor", seat: 0, cursor: 7 }]);
  await table.stop();
});

test("a thousand subscriptions open and close, and leave no listener or timer", async () => {
  const [a, b] = await world.players(2);
  const { id, lobbyId } = await world.match([a, b], "snakes");
  const left = () => [
    world.runtime.hub.topics(),
    process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length < 100,
  ];
  const before = left();
  const feeds = Array.from({ length: 250 }, () => [
    listen(world, a, (api) => api.match.watch({ id })),
    listen(world, a, (api) => api.match.watchTable({ id })),
    listen(world, a, (api) => api.lobby.watch({ id: lobbyId })),
    listen(world, a, (api) => api.match.watchUnfinished()),
  ]).flat();
  await expect.poll(() => feeds.every(({ heard }) => heard.length > 0)).toBe(true);
  expect(left()).not.toEqual(before);
  await Promise.all(feeds.map((feed) => feed.stop()));
  expect(left()).toEqual(before);
});

test("the log is read backwards a page at a time, with no gap and nothing twice", async () => {
  const host = await world.player();
  const names = ["A", "B", "C", "D", "E", "F"];
  const lobby = await host.lobby.create({ mode: "snakes", seats: 6, names, options: { board: { size: 400 } } });
  const { matchId: id } = await host.lobby.get(lobby);
  for (let roll = 0; roll < 260; roll++)
    await host.match.act({ id, seat: roll % 6, seq: Math.floor(roll / 6) + 1, action: { type: "roll" } });
  const span = async (before) => {
    const page = await host.match.log({ id, before });
    return { first: page.at(0)?.version, count: page.length };
  };
  expect(await span(2 ** 31 - 1)).toEqual({ first: 11, count: 250 });
  expect(await span(11)).toEqual({ first: 1, count: 10 });
  for (const before of [0, 1]) expect(await span(before)).toEqual({ count: 0 });
});
