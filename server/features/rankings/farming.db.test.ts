import { eq, inArray, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { ratings, results } from "@/db/schema";
import { act, useWorld } from "@/test/world";

const world = useWorld();

/** A match of Sudoku in turns that all but the first resign, after so many passes each. */
async function walkover(seated, passes = 1) {
  const { id } = await world.match(seated, "sudoku-turns");
  const { unranked: atStart } = await seated[0].match.get({ id });
  for (let round = 0; round < passes; round++) for (const player of seated) await act(player, id, { type: "pass" });
  for (const player of seated.slice(1)) await player.match.resign({ id });
  return { ...(await seated[0].match.get({ id })), atStart };
}

async function repeat(count, play) {
  const played = [];
  while (played.length < count) played.push(await play());
  return played;
}

const rankedCount = (played) => played.filter(({ outcome }) => outcome.ranked).length;
const pointsOf = async (player) => (await player.ranking.list({ board: "overall" })).mine.value;

async function flagsOn({ name }) {
  const { flagged } = await (await world.player(undefined, { admin: true })).admin.queue();
  return flagged.filter((result) => result.name === name).map(({ why }) => why);
}

function backdate(players, days) {
  const theirs = inArray(
    results.userId,
    players.map(({ id }) => id),
  );
  return world.runtime.db
    .update(results)
    .set({ finishedAt: sql`finished_at - ${days} * interval '1 day'` })
    .where(theirs);
}

test("a pair earns from five hardly played matches a week, and an admin is told", async () => {
  const pair = await world.players(2);
  const played = await repeat(8, () => walkover(pair));
  expect({ ranked: rankedCount(played), points: await pointsOf(pair[0]), flags: await flagsOn(pair[0]) }).toEqual({
    ranked: 5,
    points: 5,
    flags: ["5 hardly played matches with one rival in a week"],
  });
  expect(played[7]).toMatchObject({
    unranked: "it was hardly played, like several before it",
    outcome: { results: [{ won: true, rating: null }, { rating: null }] },
  });
  expect((await walkover(pair, 5)).outcome.ranked).toBe(true);
  await backdate(pair, 7);
  expect((await walkover(pair)).outcome.ranked).toBe(true);
});

test("a pair earns from ten matches a day, is told so at the start, and still counts for a third player", async () => {
  const [a, b, c] = await world.players(3);
  const played = await repeat(11, () => walkover([a, b], 5));
  expect({ ranked: rankedCount(played), told: played[10].atStart, flags: await flagsOn(a) }).toEqual({
    ranked: 10,
    told: "these players have had 10 ranked matches within a day",
    flags: ["10 matches with one rival in 10 minutes"],
  });
  expect((await walkover([a, b, c], 5)).outcome.ranked).toBe(true);
  expect(await pointsOf(a)).toBe(11);
  await backdate([a, b], 1);
  expect((await walkover([a, b], 5)).outcome.ranked).toBe(true);
});

test("fresh accounts that hardly play give one player twenty wins a day", async () => {
  const farmer = await world.player();
  const played = await repeat(22, async () => walkover([farmer, await world.player()]));
  expect({ ranked: rankedCount(played), flags: await flagsOn(farmer) }).toEqual({
    ranked: 20,
    flags: ["20 wins in a day over rivals who hardly played"],
  });
});

test("after a year away a settled rating is provisional again, and moves further", async () => {
  const gains = {};
  for (const days of [0, 365]) {
    const pair = await world.players(2);
    await walkover(pair);
    for (const { id } of pair)
      await world.runtime.db.update(ratings).set({ rating: 1500, deviation: 60 }).where(eq(ratings.userId, id));
    await backdate(pair, days);
    const { mine } = await pair[0].ranking.list({ board: "sudoku-turns" });
    const { games } = await pair[0].profile.get({ name: pair[0].name });
    const onProfile = games.flatMap((game) => game.ratings)[0].provisional;
    expect({ onTable: mine.provisional, onProfile }).toEqual({ onTable: days > 0, onProfile: days > 0 });
    gains[days] = (await walkover(pair)).outcome.results[0].rating.after - 1500;
  }
  expect(gains[365]).toBeGreaterThan(3 * gains[0]);
});

test("equal sums share a rank, across pages and in one's own row", async () => {
  const [equal, viewer] = await world.players(2);
  for (const winner of [equal, viewer]) await walkover([winner, await world.player()]);
  const rows = [];
  for (let cursor; cursor !== null;) {
    const page = await viewer.ranking.list({ board: "overall", limit: 1, cursor });
    rows.push(...page.rows);
    cursor = page.nextCursor;
  }
  const rankOf = ({ value }) => 1 + rows.filter((row) => row.value > value).length;
  expect(new Set(rows.map(({ value }) => value)).size).toBeLessThan(rows.length);
  expect(rows.map(({ rank }) => rank)).toEqual(rows.map(rankOf));
  const { mine } = await viewer.ranking.list({ board: "overall" });
  expect(mine.rank).toBe(rankOf(mine));
});
