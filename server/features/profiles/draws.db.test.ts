import { expect, test } from "vitest";
import { act, goodMove, useWorld } from "@/test/world";
import { modeOf } from "@/games/registry";
import { isDrawn } from "@/server/core/matches/machine/record";

const world = useWorld();

test.each([
  { mode: "2048-race", place: 1, won: false, drawn: true },
  { mode: "2048-race", place: 1, won: true, drawn: false },
  { mode: "sudoku-race", place: 2, won: false, drawn: false },
  { mode: "sudoku-coop", place: 1, won: false, drawn: false },
  { mode: "2048-solo", place: 1, won: false, drawn: false },
])("in $mode, place $place with won $won is drawn: $drawn", ({ mode, drawn, ...result }) =>
  expect(isDrawn(modeOf(mode), result)).toBe(drawn),
);

test("a level race is a draw in the match, the history and the profile", async () => {
  const players = await world.players(2);
  const [a] = players;
  const { name } = a;
  async function race() {
    const { id } = await world.match(players, "sudoku-race", { options: { minutes: 1 } });
    for (const player of players) await act(player, id, goodMove(await player.match.get({ id })));
    return { id };
  }
  const lost = await race();
  await a.match.resign(lost);
  const level = await race();
  await world.pass(61_000);

  expect([await a.match.get(level), await a.match.get(lost)]).toMatchObject([{ drawn: true }, { drawn: false }]);
  const history = async (filter) => (await a.profile.history({ name, ...filter })).matches;
  expect(await history({ drawn: true })).toMatchObject([{ ...level, drawn: true }]);
  expect(await history({ won: false, drawn: false })).toMatchObject([{ ...lost, drawn: false }]);
  expect((await a.profile.get({ name })).games.find(({ game }) => game === "sudoku")).toMatchObject({
    played: 2,
    draws: 1,
  });
});
