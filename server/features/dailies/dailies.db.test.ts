import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { dailies, dailyTries, matches } from "@/db/schema";
import { modeOf } from "@/games/registry";
import { act, goodMove, refusal, useWorld } from "@/test/world";

const world = useWorld();
const mode = "2048-solo";
const daily = { mode, level: modeOf(mode).daily.levels[0].id };
const todays = async (player) => (await player.daily.list()).find((listed) => listed.mode === mode);

/** Moves every daily a day into the past. */
async function midnight() {
  const { db } = world.runtime;
  for (const table of [dailies, dailyTries]) {
    // In two steps, so that no two rows meet on one day.
    await db.update(table).set({ day: sql`day - 1001` });
    await db.update(table).set({ day: sql`day + 1000` });
  }
  await db
    .update(matches)
    .set({
      policy: sql`jsonb_set(policy, '{sharedUntil}', to_jsonb((policy->>'sharedUntil')::bigint - 86400000))`,
      originId: sql`left(origin_id, -10) || (right(origin_id, 10)::date - 1)`,
    })
    .where(sql`origin_type = 'daily'`);
  world.runtime.cache.clear();
}

async function play(player) {
  const { id } = await player.daily.start(daily);
  for (const direction of ["left", "down", "right", "up"]) await act(player, id, { type: "slide", direction });
  return { id };
}

test("a daily is the same for all, has one try and its own table, and stays secret until its day and tries are over", async () => {
  const [a, b, late] = await world.players(3);
  const [first, second] = await Promise.all([play(a), play(b)]);
  const [mine, theirs] = [await a.match.get(first), await b.match.get(second)];
  expect([mine.view.cells, mine.seedHash]).toEqual([theirs.view.cells, theirs.seedHash]);
  expect(
    await Promise.all(
      [a.match.restart(first), a.save.put(first), a.match.advise({ ...first, request: { type: "hint" } })].map(refusal),
    ),
  ).toEqual(["daily-kept", "daily-kept", "no-advice"]);

  await a.match.resign(first);
  expect(await refusal(a.daily.start(daily))).toBe("daily-spent");
  const { board } = (await todays(a)).levels[0];
  expect((await b.ranking.list({ board })).rows).toMatchObject([{ name: a.name, matchId: null }]);
  expect((await a.ranking.list({ board: "2048" })).rows).toEqual([]);
  const secrets = async () => [
    ...(await Promise.all(["get", "replay", "export"].map((route) => refusal(late.match[route](first))))),
    await refusal(a.match.export(first)),
    (await a.match.seed(first)).seed !== null,
  ];
  const closed = [...Array(4).fill("daily-hidden"), false];
  expect([await secrets(), await late.match.live(), await refusal(a.match.replay(first))]).toEqual([
    closed,
    [],
    "accepted",
  ]);

  await midnight();
  expect(await secrets()).toEqual(closed);
  await world.pass(27 * 3_600_000);
  expect((await b.match.get(second)).outcome.reason).toBe("played");
  expect(await secrets()).toEqual([...Array(4).fill("accepted"), true]);
});

test("a streak counts days in a row, and survives until a day is missed", async () => {
  const player = await world.player();
  const streaks = [];
  for (const plays of [true, true, false, false, true]) {
    if (plays) await player.match.resign(await play(player));
    streaks.push((await todays(player)).streak.current);
    await midnight();
  }
  expect([streaks, (await todays(player)).streak.best]).toEqual([[1, 2, 2, 0, 1], 2]);
});

test("starting an open daily again, even at once, reopens it", async () => {
  const player = await world.player();
  const [first, second] = await Promise.all([1, 2].map(() => player.daily.start(daily)));
  expect([second, await player.daily.start(daily)]).toEqual([first, first]);
  expect(await player.match.unfinished()).toHaveLength(1);
});

test("a position of 2048's daily cannot be practiced, by anyone, until its try is over", async () => {
  const [player, friend] = await world.players(2);
  const tried = await play(player);
  const { cells, score } = (await player.match.get(tried)).view;
  const copy = (who) => refusal(who.save.import({ text: `Me 4 ${score} ${cells.join(" ")}` }));
  expect([await copy(player), await copy(friend)]).toEqual(["daily-copied", "daily-copied"]);
  await player.match.resign(tried);
  await midnight();
  await world.pass(27 * 3_600_000);
  expect(await copy(player)).toBe("accepted");
});

test("Sudoku's daily cannot be imported into any mode that day, with more digits either", async () => {
  const player = await world.player();
  const tried = await player.daily.start({ mode: "sudoku-solo", level: "easy" });
  await act(player, tried.id, goodMove(await player.match.get(tried)));
  const options = { puzzle: (await player.match.get(tried)).view.cells.join("") };
  await player.match.resign(tried);
  const copies = async () => [
    await refusal(player.match.start({ mode: "sudoku-solo", options })),
    await refusal(player.lobby.create({ mode: "sudoku-coop", seats: 2, options })),
  ];
  expect(await copies()).toEqual(["daily-copied", "daily-copied"]);
  await midnight();
  expect(await copies()).toEqual(["accepted", "accepted"]);
});
