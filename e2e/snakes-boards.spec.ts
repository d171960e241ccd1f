import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, expectNoScrolling, matchOf, PHONE, test } from "./fixtures";

const picture = (page) => page.getByRole("img", { name: /^A board of/ }).first();
const squares = (page) => page.getByRole("application");
const analysis = (page) => page.getByRole("region", { name: "Analysis" });
const expectBoard = (page, name) => expect(picture(page)).toHaveAccessibleName(name);

async function enter(page, label, text) {
  await page.getByRole("textbox", { name: label, exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

async function pointOf(page, square) {
  await picture(page).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await picture(page).getByText(String(square), { exact: true }).boundingBox();
  return { x: x + width, y: y + height };
}

async function drag(page, from, to) {
  const [start, end] = [await pointOf(page, from), await pointOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("a board is built, shared, played pass-and-play, saved, resumed and finished", async ({ member }) => {
  const [maker, family] = [await member("Snakes Maker"), await member("Snakes Family", PHONE)];
  await maker.goto("/games/snakes");
  await maker.getByRole("link", { name: "Board editor" }).click();
  await expect(analysis(maker)).toContainText("Expected39.23Fewest7Likeliest22Median32");
  await button(maker, "Empty").click();
  await enter(maker, "Squares", "16");
  await drag(maker, 3, 10);
  await drag(maker, 10, 11);
  await maker.getByLabel("Head of a new snake").fill("5");
  await enter(maker, "Tail of a new snake", "9");
  await expect(maker.getByRole("status").getByText("The snake from 5 to 9 must lead down.")).toBeVisible();
  await enter(maker, "Head of the snake from 5 to 9", "14");
  const built = "A board of 16 squares. Ladder from 3 up to 11. Snake from 14 down to 9.";
  await expectBoard(maker, built);
  await maker.getByLabel("Win", { exact: true }).check();
  await maker.getByLabel("Board name").fill("<b>Garden</b>");
  await button(maker, "Share").click();
  const link = await maker.getByLabel("Link to this board").inputValue();
  await expectAccessible(maker);

  await family.goto(link);
  await expectBoard(family, built);
  await expect(family.getByText("A board by Snakes Maker.")).toBeVisible();
  await button(family, "Pass and play").tap();
  await family.getByLabel("Player 1").fill("Asha");
  await family.getByLabel("Player 2").fill("Ben");
  await button(family, "Start").tap();
  const odds = family.getByRole("list", { name: "Chance to win" }).getByRole("listitem");
  await expect(odds).toHaveText([/^Asha \d+%$/, /^Ben \d+%$/]);
  await expectNoScrolling(family);
  await button(family, "Roll").tap();
  await expect(family).toHaveTitle(/Ben/);
  await button(family, "Pause").tap();
  await expect(button(family, "Resume")).toBeVisible();
  const { positions } = (await matchOf(family)).view;

  await drag(maker, 14, 15);
  await button(maker, "Save").click();
  await expect(maker.getByText("Saved to your account.")).toBeVisible();

  await family.goto("/");
  await family.getByRole("link", { name: /<b>Garden<\/b>/ }).tap();
  await button(family, "Resume").tap();
  await expectBoard(family, built);
  expect((await matchOf(family)).view.positions).toEqual(positions);
  await family.getByLabel("Animation speed").selectOption("Instant");
  await button(family, "Auto-roll").tap();
  await button(family.getByRole("region", { name: /^(Asha|Ben) wins!$/ }), "Luck").tap();
  await expect(family.getByRole("region", { name: "Luckiest roll", exact: true })).toContainText(/rolled a \d.*% to/);
  await expectAccessible(family);
  await family.goto(`${family.url()}/replay`);
  await expectBoard(family, built);

  await maker.goto("/lobbies/new?mode=snakes");
  await maker.getByLabel("<b>Garden<").check();
  await expectBoard(maker, /Snake from 15 down to 9/);
  await expect(maker.getByLabel("Win", { exact: true })).toBeChecked();
});

test("the editor works by keyboard alone, and tells where each square leads", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/games/snakes/editor");
  await button(page, "Heat map").focus();
  await press(page, "Enter", "Tab");
  await expect(squares(page)).toBeFocused();
  const said = page.locator("[role=application] + [aria-live]");
  await expect(said).toHaveText("Ladder from 1 to 38: 0.17 visits");
  await press(page, "Delete", "ArrowRight", "Enter", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowRight", "Enter");
  await press(page, "ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowLeft");
  await expect(said).toContainText("Ladder from 2 to 16, then on to 6");
  await expect(picture(page)).not.toHaveAccessibleName(/from 1 up/);
  await press(page, "Control+z", "Control+z");
  await expect(analysis(page)).toContainText("Expected39.23");

  await page.getByLabel("Send rivals back").check();
  await expect(analysis(page)).toContainText(/Estimate from [\d,]+ games/);
  await page.reload();
  await expect(page.getByLabel("Send rivals back")).toBeChecked();
});

test("on a phone, a surprise board is tapped at, exported and imported again", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto("/games/snakes/editor");
  await page.getByLabel("Length of game").selectOption("Short");
  await button(page, "Surprise me").tap();
  await expect(page.getByText("A short game, aimed at 20 rolls.")).toBeVisible();
  await expect(analysis(page)).toContainText(/Expected(18|19|20|21)\./);

  await button(page, "Empty").tap();
  for (const square of [47, 12]) await page.touchscreen.tap(...Object.values(await pointOf(page, square)));
  const tapped = "A board of 100 squares. Snake from 47 down to 12.";
  await expectBoard(page, tapped);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export CSV").tap()]);

  await button(page, "Starter").tap();
  await button(page, "Import").tap();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox").fill("Snakes: 17-7, 54");
  await expect(dialog.getByText(/^Line 1: expected pairs/)).toBeVisible();
  const buffer = Buffer.from(`\ufeff${readFileSync(await download.path())}`, "utf16le");
  await dialog.locator("[type=file]").setInputFiles({ name: "board.csv", mimeType: "text/csv", buffer });
  await expect(dialog.getByRole("region", { name: "Preview" })).toContainText("100 squares, 1 snake, 0 ladders");
  await button(page, "Use this board").tap();
  await expectBoard(page, tapped);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("six players start from the game's menu with house rules, and fit on a phone", async ({ member }) => {
  const page = await member("Snakes Table", PHONE);
  await page.goto("/games/snakes");
  await page.getByLabel("Name of player 1").fill("Gran");
  for (const name of ["Lio", "Mai", "Noor", "Oli"]) {
    await button(page, "Add a player").tap();
    await page.keyboard.type(name);
  }
  await page.getByText("Board and house rules").tap();
  for (const rule of ["Two dice", "Three sixes lose the turn", "Send rivals back"]) await page.getByLabel(rule).check();
  await expect(page.getByLabel("A six rolls again")).toBeChecked();
  await expectAccessible(page);
  await button(page, "Start").tap();
  await expect(page.getByRole("list", { name: "Estimated chance to win" })).toContainText(/Gran \d+%Player 2 \d+%Lio/);
  await expect(page.getByRole("img", { name: "The die" })).toHaveCount(2);
  await expectNoScrolling(page);
  await page.mouse.move(...Object.values(await pointOf(page, 87)));
  await expect(picture(page).getByText("Snake from 87 to 24")).toBeVisible();
});
