import { button, call, expect, expectAccessible, expectNoScrolling, matchOf, openLive, PHONE, test } from "./fixtures";
import { cellOf, puzzleOf, wrongMove } from "./sudoku";

const names = ["Asha", "Ben", "Cleo"];

async function startLocal(page, mode, options) {
  const lobby = await call(page, "lobby.create", { mode, seats: names.length, names, options }, true);
  const { matchId } = await call(page, "lobby.get", lobby);
  await openLive(page, `/matches/${matchId}`);
  return matchId;
}

/** The second press comes at the worst moment: as soon as the page shows that the turn has passed. */
async function pressTwice(target, next) {
  await expect(target).toBeEnabled();
  await target.evaluate(async (element, name) => {
    element.click();
    while (!document.title.includes(`${name}’s turn`)) await new Promise((resolve) => setTimeout(resolve));
    element.click();
  }, next);
}

test("typed names come along to the lobby form, and the match has no turn limit", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto("/games/snakes");
  await page.getByLabel("Name of player 1").fill("Gran");
  await page.getByLabel("Name of player 2").fill("gran");
  await button(page, "Start").tap();
  await expect(page.getByText("There is already a player called")).toBeVisible();
  await page.getByLabel("Name of player 2").fill("Lio");
  await page.getByRole("link", { name: "Add bots or faraway friends" }).tap();
  await expect(page.getByLabel("Player 2", { exact: true })).toHaveValue("Lio");
  await page.goBack();
  await expect(page.getByLabel("Name of player 2")).toHaveValue("Lio");
  await page.goForward();

  await page.getByRole("group", { name: "Blank seats are for" }).getByLabel("Bots").check();
  await expect(page.getByLabel("No limit")).toBeChecked();
  await expect(page.getByText("Strength")).toHaveCount(0);
  await button(page, "Start").tap();
  await expect(page.getByRole("list", { name: "Players" })).toContainText(/Gran.*Lio.*Regular bot/);
  await expect(page.getByRole("timer", { name: "Time left" })).toHaveCount(0);
});

test("a double tap on Pass or a wrong digit plays one turn", async ({ player }) => {
  const page = await player("Device Sudoku");
  await startLocal(page, "sudoku-turns");
  const { cell, digit } = wrongMove(await puzzleOf(page));
  await pressTwice(button(page, "Pass −1"), "Ben");
  await cellOf(page, cell).click();
  await pressTwice(page.getByRole("button", { name: new RegExp(`^${digit}, `) }), "Cleo");
  // It is answered after any move that was sent before it.
  await button(page, "Pause").click();
  await expect(button(page, "Resume")).toBeVisible();
  expect((await matchOf(page)).view.scores).toEqual([-1, -3, 0]);
});

test("a double tap on Roll plays one turn, and Resign says who resigns, in a pause too", async ({ player }) => {
  const page = await player("Device Dice", PHONE);
  await startLocal(page, "snakes");
  await pressTwice(button(page, "Roll"), "Ben");
  await expect(button(page, "Roll")).toBeEnabled();
  await button(page, "Pause").tap();
  await expect(button(page, "Resume")).toBeVisible();
  expect((await matchOf(page)).view.moves).toEqual([1, 0, 0]);

  await button(page, "Resign").tap();
  await page.getByLabel("Who resigns").selectOption("Cleo");
  const question = page.getByRole("alertdialog", { name: "Resign for Cleo?" });
  await expectAccessible(page);
  await button(question, "Resign").tap();
  await expect(page.getByRole("list", { name: "Players" })).toContainText(/CleoFinished/);
});

test("the log says that earlier rolls are missing and loads them, under all of the rules", async ({ player }) => {
  const page = await player("Device Log");
  const rules = { overshoot: "bounce", entryRoll: true, sendBack: true, playOn: true };
  const id = await startLocal(page, "snakes", { board: { name: "The long way round the garden", size: 400 }, rules });
  await page.goto("about:blank");
  for (let roll = 0; roll < 120; roll++)
    await call(
      page,
      "match.act",
      { id, seat: roll % 3, seq: Math.floor(roll / 3) + 1, action: { type: "roll" } },
      true,
    );
  await openLive(page, `/matches/${id}`);
  const log = page.getByRole("log", { name: "Moves" });
  await expect(log.getByText(/ rolled a /)).toHaveCount(100);
  await button(log, "Show earlier moves").scrollIntoViewIfNeeded();
  await button(log, "Show earlier moves").click();
  await expect(log.getByText(/ rolled a /)).toHaveCount(120);
  await expect(log).not.toContainText("Earlier moves");
  const terms = page.getByRole("region", { name: "Log" }).getByText(/Play on for places/);
  expect(await terms.evaluate((text) => text.scrollHeight - text.clientHeight)).toBeLessThan(5);
  await expectNoScrolling(page);
});
