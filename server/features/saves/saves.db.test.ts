import { expect, test } from "vitest";
import { act, refusal, useWorld } from "@/test/world";

const world = useWorld();
const mode = "2048-solo";

async function played(player, level = "medium") {
  const { id } = await player.match.start({ mode, options: { level } });
  for (const direction of ["left", "up", "right", "down"]) await act(player, id, { type: "slide", direction });
  return { id };
}

const record = async (player) =>
  (await player.profile.get({ name: player.name })).games.find(({ game }) => game === "2048");

test("Bob, Bobby and Player 7 have three separate saves, each with its board, score and level", async () => {
  const saved = [];
  for (const [name, level] of [
    ["Bob", "easy"],
    ["Bobby", "medium"],
    ["Player 7", "hard"],
  ]) {
    const player = await world.player(name);
    expect(await refusal(player.save.load({ mode }))).toBe("no-save");
    const game = await played(player, level);
    saved.push({ player, game, view: (await player.match.get(game)).view });
    await player.save.put(game);
    expect((await player.match.get(game)).status).toBe("paused");
  }
  for (const { player, game, view } of saved) {
    expect(await player.save.load({ mode })).toEqual(game);
    expect(await player.match.get(game)).toMatchObject({ status: "playing", view });
  }
});

test("loading cannot take moves back, and says when the game has ended", async () => {
  const player = await world.player();
  const game = await played(player);
  await player.save.put(game);
  await player.save.load({ mode });
  await act(player, game.id, { type: "slide", direction: "up" });
  expect((await player.match.get(await player.save.load({ mode }))).seats[0].lastSeq).toBe(5);
  await player.match.resign(game);
  expect([await refusal(player.save.load({ mode })), await refusal(player.save.put(game))]).toEqual([
    "save-ended",
    "match-over",
  ]);
  expect(await refusal(player.save.put(await played(player)))).toBe("accepted");
});

test("a save is replaced only when it is named, and closes with no loss", async () => {
  const player = await world.player();
  const [old, fresh] = [await played(player), await played(player)];
  await player.save.put(old);
  expect([
    await refusal(player.save.put(fresh)),
    await refusal(player.save.put({ ...fresh, replace: fresh.id })),
  ]).toEqual(["save-exists", "save-exists"]);
  expect((await player.match.get(fresh)).status).toBe("playing");
  await player.save.put({ ...fresh, replace: old.id });
  expect([await player.save.load({ mode }), (await player.match.get(old)).outcome.reason]).toEqual([
    fresh,
    "discarded",
  ]);
  expect(await record(player)).toMatchObject({ played: 0, losses: 0 });
});

test("a reset deals a fresh board of the same size, and records no loss", async () => {
  const player = await world.player();
  const old = await played(player, "hard");
  const fresh = await player.match.restart(old);
  expect((await player.match.get(fresh)).view).toMatchObject({ size: 3, score: 0, moves: 0 });
  expect((await player.match.unfinished()).map(({ id }) => id)).toEqual([fresh.id]);
  expect(await record(player)).toMatchObject({ played: 0, losses: 0, bests: [] });
});

test("only one's own solo game can be saved", async () => {
  const [a, b] = await world.players(2);
  expect(await refusal(b.save.put(await played(a)))).toBe("not-your-seat");
  expect(await refusal(a.save.put({ id: (await world.match([a, b], "snakes")).id }))).toBe("not-solo");
});
