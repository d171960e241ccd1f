import { eq, sql } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { chatMessages, matches, matchLog } from "../db/schema";
import { slide } from "../games/2048/board";
import { chunksOf } from "../games/chunks";
import { verify } from "../games/verify";
import { wholeList } from "../server/base/long-lists";
import { MOST_LOG_ROWS } from "../server/core/matches/machine/log-limit";
import { transition } from "../server/core/matches/machine/transition";
import { loadMatch } from "../server/core/matches/storage/load";
import { reviewedPages } from "../server/features/advice/review";
import { newAccount, overHttp, overSocket } from "./client";
import { freshDatabase } from "./database";
import { startParlor } from "./site";
import { act, begin, refusal, useWorld } from "./world";

describe("a log of several pages", () => {
  const ACTIONS = 500;
  let site, cookie, id;
  beforeAll(async () => {
    site = await startParlor(await freshDatabase());
    cookie = await newAccount(site.url, "Scribbler");
  });
  afterAll(async () => expect((await site.stop()).stderr).toBe(""));

  test("is the same whole export over HTTP, in a batch, in a stream and on a socket", async () => {
    const socket = overSocket(site.url, cookie);
    ({ id } = await socket.match.start.mutate({ mode: "sudoku-solo" }));
    const cell = (await socket.match.get.query({ id })).view.cells.indexOf(0);
    const place = (seq) =>
      socket.match.act.mutate({ id, seat: 0, seq, action: { type: "place", cell, digit: 1 + (seq % 9) } });
    const seqs = Array.from({ length: ACTIONS }, (_, made) => made + 1);
    for (const batch of chunksOf(seqs, 100)) await Promise.all(batch.map(place));
    await socket.match.resign.mutate({ id });

    const exported = await overHttp(site.url).match.export.query({ id });
    expect(verify(exported)).toMatchObject({ ok: true, value: { steps: ACTIONS + 1 } });
    const input = encodeURIComponent(JSON.stringify({ 0: { id }, 2: { id } }));
    const batch = `${site.url}/api/trpc/match.export,account.me,match.export?batch=1&input=${input}`;
    expect((await (await fetch(batch)).json()).map(({ result }) => result.data)).toEqual([exported, null, exported]);
    const streamed = await (await fetch(batch, { headers: { "trpc-accept": "application/jsonl" } })).text();
    expect(streamed.split(JSON.stringify(exported.log))).toHaveLength(3);
    expect(await Promise.all([socket.match.export.query({ id }), socket.account.matches.query({})])).toMatchObject([
      exported,
      { matches: [{ export: exported }] },
    ]);
  });

  test("is whole in the account's file, and the 31st file in a minute is a 429", async () => {
    const download = () => fetch(`${site.url}/account/data`, { headers: { cookie } });
    const file = await (await download()).json();
    expect({ ...file, log: file.matches[0].export.log.length }).toMatchObject({ messages: [], log: ACTIONS + 1 });
    const statuses = [];
    while (statuses.length < 30) statuses.push(await download().then(({ status, body }) => (body.cancel(), status)));
    expect(new Set(statuses)).toEqual(new Set([200, 429]));
  });
});

describe("limits", () => {
  const world = useWorld();

  /** As if the match had been played so far. */
  async function wind(id, fields) {
    await world.runtime.db.update(matches).set(fields).where(eq(matches.id, id));
    world.runtime.cache.clear();
  }

  test("a player's data holds each of their messages once, however close together they were sent", async () => {
    const player = await world.player();
    const numbers = Array.from({ length: 600 }, (_, index) => index + 1);
    const sentAt = (number) => sql`timestamptz '2026-01-01Z' + ${number >> 1} * interval '1 microsecond'`;
    await world.runtime.db.insert(chatMessages).values(
      numbers.map((number) => ({
        room: "room",
        roomType: "lobby",
        number,
        userId: player.id,
        text: "Hi",
        sentAt: sentAt(number),
      })),
    );
    expect((await player.account.data()).messages.map(({ number }) => number)).toEqual(numbers);
  });

  test("a page of a player's matches ends early where their logs are long", async () => {
    const player = await world.player();
    for (let count = 0; count < 3; count++)
      await wind((await player.match.start({ mode: "2048-solo" })).id, { version: 30_000 });
    const first = await player.account.matches({});
    const second = await player.account.matches({ cursor: first.nextCursor });
    expect([first.matches.length, second.matches.length, second.nextCursor]).toEqual([2, 1, null]);
  });

  test("a review of a very long log reads a sample of it, and reaches its last move", async () => {
    const { db, clock } = world.runtime;
    const player = await world.player();
    const { id } = await player.match.start({ mode: "2048-solo", options: { practice: true } });
    const now = await clock.now();
    let match = await loadMatch(db, id);
    const rows = [];
    for (let seq = 1; seq <= 12_001; seq++) {
      const directions = ["left", "down", "right", "up"].filter((way) => slide(match.state.cells, way).moved);
      const action = seq > 1 && seq % 2 === 1 ? { type: "undo" } : { type: "slide", direction: directions[0] };
      const change = transition(match, { type: "act", seat: 0, seq, action }, now);
      match = change.match;
      rows.push(change.row);
    }
    for (const batch of chunksOf(rows, 1000)) await db.insert(matchLog).values(batch);
    await wind(id, match);
    await act(player, id, {
      type: "slide",
      direction: ["left", "right"].find((way) => slide(match.state.cells, way).moved),
    });
    await player.match.resign({ id });

    const read = await wholeList(reviewedPages(db, await loadMatch(db, id)));
    expect(read.length).toBeLessThan(7500);
    const ask = () => player.match.advise({ id, request: { type: "review" } });
    await expect.poll(async () => (await ask()).status).toBe("done");
    expect((await ask()).review.positions.at(-1).cells).toEqual(match.state.cells);
  });

  test("a solo game whose log is full ends with its score", async () => {
    const player = await world.player();
    const { id } = await player.match.start({ mode: "2048-solo" });
    await wind(id, { version: MOST_LOG_ROWS - 2 });
    await act(player, id, { type: "slide", direction: "left" });
    await world.pass(1);
    expect(await player.match.get({ id })).toMatchObject({ version: MOST_LOG_ROWS, outcome: { reason: "played" } });
  });

  test("between rivals, nobody can fill the log: their own actions or votes are refused, and play goes on", async () => {
    const [a, b] = await world.players(2);
    const { id } = await world.match([a, b], "snakes");
    await begin([a], id);
    await wind(id, { version: MOST_LOG_ROWS / 2, lastSeqs: [MOST_LOG_ROWS / 4, 0] });
    expect({
      pause: await refusal(a.match.pause({ id })),
      rival: await refusal(act(b, id, { type: "roll" })),
      own: await refusal(act(a, id, { type: "roll" })),
      resign: await refusal(a.match.resign({ id })),
    }).toEqual({ pause: "log-full", rival: "accepted", own: "log-full", resign: "accepted" });
  });
});
