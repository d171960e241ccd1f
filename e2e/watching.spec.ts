import { readFileSync, writeFileSync } from "node:fs";
import { button, call, expect, expectAccessible, matchOf, openLive, PHONE, startMatch, test } from "./fixtures";

test("a match is watched live, replayed by keyboard, verified and exported", async ({ member, visitor, site }, {
  outputDir,
}) => {
  const [a, b, fan] = [await member("Watched one"), await member("Watched two"), await member("Watcher")];
  await startMatch([a, b], "snakes", { board: "starter", turnSeconds: 600 });
  await fan.goto("/lobbies");
  await fan.getByRole("listitem").filter({ hasText: "Watched one" }).getByRole("link", { name: "Watch" }).click();
  await fan.getByRole("textbox", { name: "Message" }).fill("Roll a six!");
  await fan.keyboard.press("Enter");
  await expect(fan.getByRole("region", { name: "Spectators’ chat" })).toContainText("Watcher: Roll a six!");
  await button(fan, "Fair draws").click();
  const { id, seedHash } = await matchOf(a);
  await expect(fan.getByRole("dialog")).toContainText(`${seedHash}SeedRevealed when the match ends.`);
  await fan.keyboard.press("Escape");
  await expect(button(fan, "Fair draws")).toBeFocused();
  for (const page of [a, b, a]) await button(page, "Roll").click();
  await expect(fan.getByRole("log", { name: "Moves" }).getByText(/rolled a/)).toHaveCount(3);
  await expect(a.getByText("Roll a six!")).toBeHidden();
  const { view } = await matchOf(a);
  await call(b, "match.resign", { id }, true);

  const page = await visitor(PHONE);
  await openLive(page, `/matches/${id}`);
  await page.getByRole("link", { name: "Replay" }).tap();
  await expect(button(page, "Play")).toBeEnabled();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("figure")).toContainText("Watched one rolled");
  await page.keyboard.press("Space");
  await expect(page.getByText(/^Step 4 of 4.*Watched two resigned/)).toBeVisible();
  await expect(page.getByRole("list", { name: "Players" })).toContainText(`Watched one1stSquare ${view.positions[0]}`);
  await page.getByRole("slider", { name: "Step" }).fill("2");
  await expect(page.getByRole("figure")).toContainText("Watched two rolled");
  await button(page, "Verify").tap();
  await expect(page.getByText("Verified: the deal, 4 steps and the result")).toBeVisible();
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").tap()]);
  const path = `${outputDir}/match.json`;
  await download.saveAs(path);
  expect(await site.run("verify", path)).toMatchObject({ code: 0, stdout: expect.stringContaining(seedHash) });
  const file = JSON.parse(readFileSync(path, "utf8"));
  file.log[1].events[0].roll = (file.log[1].events[0].roll % 6) + 1;
  writeFileSync(path, JSON.stringify(file));
  expect(await site.run("verify", path)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^parlor: Step 2 fails: events\.0\.roll is \d in the file/),
  });
});
