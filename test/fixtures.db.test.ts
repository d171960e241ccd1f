import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { restore } from "../db/backup/restore";
import { verify } from "../games/verify";
import { signIn } from "../server/core/users/sign-ins";
import { act, useWorld } from "./world";

/* What users stored with a release must open in every later one. Add fixtures, and never change one. */

const world = useWorld();
const folder = fileURLToPath(new URL("fixtures/", import.meta.url));
const exportOf = (name) => JSON.parse(readFileSync(folder + name, "utf8"));

test.each(readdirSync(folder).filter((name) => name.endsWith(".json")))("%s verifies", (name) => {
  expect(verify(exportOf(name))).toMatchObject({ ok: true });
});

test("the first format's backup opens whole, and its matches play on", async () => {
  await restore(world.runtime.db, `${folder}v1.parlor`);
  await world.runtime.clock.tick();
  const enter = async (name) =>
    world.as(await signIn(world.runtime, { name, password: "correct horse", address: "", userAgent: "" }));
  const [fox, owl] = [await enter("Sample Fox"), await enter("Sample Owl")];

  const { matches } = await fox.profile.history({ name: "Sample Fox" });
  expect(matches.map(({ mode }) => mode)).toEqual(["2048-solo", "snakes", "sudoku-turns"]);
  for (const { id, mode } of matches) {
    expect(await fox.match.export({ id })).toMatchObject(exportOf(`v1-${mode}.json`));
    expect((await fox.match.replay({ id })).length).toBeGreaterThan(1);
  }
  expect((await fox.ranking.list({ board: "sudoku-turns" })).rows.map(({ value }) => Math.round(value))).toEqual([
    1742, 1258,
  ]);
  const { lobbyId } = await owl.match.get({ id: matches[2].id });
  expect(await owl.chat.list({ id: lobbyId })).toMatchObject([{ name: "Sample Fox", text: "Good luck" }]);
  expect(await fox.design.list({ mode: "snakes" })).toMatchObject([{ name: "Short" }]);

  const saved = await fox.save.load({ mode: "2048-solo" });
  expect((await act(fox, saved.id, { type: "slide", direction: "left" })).version).toBe(19);
  const [{ id, stands }] = await owl.match.unfinished();
  expect([stands, (await act(owl, id, { type: "roll" })).version]).toEqual(["your-turn", 2]);
});
