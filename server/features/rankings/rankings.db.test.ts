import { expect, test } from "vitest";
import { begin, finish, refusal, scoreAt2048, useWorld } from "@/test/world";

const world = useWorld();
const recordOf = async (player, game, viewer = world.api()) =>
  (await viewer.profile.get({ name: player.name })).games.find((record) => record.game === game);

const score = (...given) => scoreAt2048(world, ...given);

test("a finished match changes ratings by place, and a resignation is last", async () => {
  const [a, b, c] = await world.players(3);
  const { id } = await world.match([a, b, c], "sudoku-turns");
  await b.match.resign({ id });
  const { results } = (await finish([a, b, c], id)).outcome;
  expect(results[1].place).toBe(3);
  expect(
    results
      .toSorted((x, y) => x.place - y.place)
      .map(({ rating }) => [rating.before, Math.sign(Math.round(rating.after - 1500))]),
  ).toEqual([
    [1500, 1],
    [1500, 0],
    [1500, -1],
  ]);
  const { rows, mine } = await b.ranking.list({ board: "sudoku-turns" });
  expect([rows.length, mine]).toMatchObject([
    3,
    { rank: 3, name: b.name, value: results[1].rating.after, provisional: true },
  ]);
  expect(await recordOf(b, "sudoku")).toMatchObject({
    played: 1,
    wins: 0,
    losses: 1,
    ratings: [{ rank: 3 }],
    recent: [{ id, place: 3, rivals: [a.name, c.name] }],
  });
});

test("matches of the same players that end together each change the rating", async () => {
  const [a, b] = await world.players(2);
  const games = [];
  for (const seated of [
    [a, b],
    [b, a],
    [a, b],
    [b, a],
  ]) {
    const { id } = await world.match(seated, "sudoku-turns");
    await begin(seated, id);
    games.push({ id });
  }
  await Promise.all(games.map((game) => b.match.resign(game)));
  const { recent, ratings } = await recordOf(a, "sudoku");
  const chain = recent.map(({ rating }) => rating).sort((x, y) => x.before - y.before);
  expect([...chain.map(({ before }) => before), ratings[0].value]).toEqual([1500, ...chain.map(({ after }) => after)]);
  expect(chain).toHaveLength(4);
});

test("Snakes & Ladders ranks by wins and by fewest moves, with no rating", async () => {
  const seated = await world.players(2);
  const won = new Map(seated.map(({ name }) => [name, []]));
  for (let round = 0; round < 3; round++) {
    const { seats, view, outcome } = await finish(
      seated,
      (await world.match(seated, "snakes", { options: { board: "starter" } })).id,
    );
    const winner = view.positions.indexOf(100);
    won.get(seats[winner].name).push(view.moves[winner]);
    expect(outcome.results[winner]).toMatchObject({ won: true, rating: null });
  }
  const table = async (board) =>
    Object.fromEntries((await world.api().ranking.list({ board })).rows.map(({ name, value }) => [name, value]));
  const expected = (figure) =>
    Object.fromEntries([...won].filter(([, moves]) => moves.length).map(([name, moves]) => [name, figure(moves)]));
  expect(await table("snakes-wins")).toEqual(expected((moves) => moves.length));
  expect(await table("snakes-starter")).toEqual(expected((moves) => Math.min(...moves)));
  expect(await table("snakes-classic")).toEqual({});
});

test("an unranked match counts on the profile, marked, and a private one names no rival to outsiders", async () => {
  const [a, b] = await world.players(2);
  const { id } = await world.match([a, b], "snakes", { options: { board: { size: 20 } }, visibility: "link" });
  await begin([a], id);
  await b.match.resign({ id });
  expect(await recordOf(a, "snakes")).toMatchObject({
    played: 1,
    wins: 1,
    unranked: 1,
    bests: [],
    recent: [{ id: null, rivals: [], ranked: false }],
  });
  expect((await recordOf(a, "snakes", b)).recent).toMatchObject([{ id, rivals: [b.name] }]);
});

test("2048 scores are paged, with ties going to fewer moves and then to the earlier game", async () => {
  const [early, late, quick, low] = await world.players(4);
  await score(early, "hard", 500, 60);
  await score(late, "hard", 500, 60);
  await score(quick, "medium", 500, 59);
  await score(low, "hard", 4, 2);
  for (let game = 0; game < 8; game++) await score(early, "easy", 100 + game, 9);

  const first = await low.ranking.list({ board: "2048" });
  expect(first.rows.slice(0, 4).map(({ name, value }) => [name, value])).toEqual([
    [quick.name, 500],
    [early.name, 500],
    [late.name, 500],
    [early.name, 107],
  ]);
  expect([first.rows.length, first.mine.rank]).toEqual([10, 12]);
  const second = await low.ranking.list({ board: "2048", cursor: first.nextCursor });
  expect([second.rows.map(({ rank, value, mine }) => [rank, value, mine]), second.nextCursor]).toEqual([
    [
      [11, 100, false],
      [12, 4, true],
    ],
    null,
  ]);
  expect((await low.ranking.list({ board: "2048-hard" })).rows.map(({ name }) => name)).toEqual([
    early.name,
    late.name,
    low.name,
  ]);
});

test("a personal best is one that beats the last on its level", async () => {
  const player = await world.player();
  const bestOf = async (points) =>
    (await score(player, "medium", points, 1)).bests.find(({ board }) => board === "2048-medium");
  expect([await bestOf(8), await bestOf(8), await bestOf(4), await bestOf(12)]).toMatchObject([
    { previous: null },
    undefined,
    undefined,
    { previous: 8, value: 12 },
  ]);
});

test.each([
  [(api) => api.profile.get({ name: "Nobody" }), "unknown-player"],
  [(api) => api.profile.get({ name: "\0" }), "unknown-player"],
  [(api) => api.ranking.list({ board: "chess" }), "unknown-board"],
  [(api) => api.ranking.list({ board: "2048", cursor: "1; drop table" }), "bad-input"],
])("%s is refused as %s", async (call, code) => expect(await refusal(call(world.api()))).toBe(code));
