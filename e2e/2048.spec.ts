import { slide } from "../games/2048/board";
import { button, call, expect, expectAccessible, expectNoScrolling, matchOf, openLive, PHONE, test } from "./fixtures";

const KEYS = ["a", "ArrowDown", "d", "ArrowUp", "ArrowLeft", "s", "ArrowRight", "w"];

const shown = (page) =>
  page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => Number(cell.ariaLabel) || 0));
const confirm = (page, name) => page.getByRole("alertdialog").getByRole("button", { name }).click();

async function ready(page) {
  await expect(button(page, "Reset")).toBeEnabled();
}

async function newGame(page, level) {
  await page.getByRole("group", { name: "Level" }).getByLabel(level).check();
  await button(page, "New game").click();
  await ready(page);
}

/** Types without waiting, and then waits for the server to have every key and the page to show its board. */
async function type(page, count) {
  const before = (await matchOf(page)).seats[0].lastSeq;
  for (let key = 0; key < count; key++) await page.keyboard.press(KEYS[key % KEYS.length]);
  await expect.poll(async () => (await matchOf(page)).seats[0].lastSeq).toBe(before + count);
  const { view } = await matchOf(page);
  await expect.poll(() => shown(page)).toEqual(view.cells);
  return view;
}

test("a player plays, saves, loads, resets and finishes", async ({ player }) => {
  const page = await player("Player 7");
  await page.getByRole("link", { name: "Play 2048", exact: true }).click();
  await button(page, "Load game").click();
  await expect(page.getByText("There is no saved game.")).toBeVisible();
  await expectAccessible(page);

  await newGame(page, "Easy 5×5");
  expect((await shown(page)).filter(Boolean)).toEqual([2, 2]);
  for (const key of ["x", "Enter", "Control+a", "Alt+d"]) await page.keyboard.press(key);
  const saved = await type(page, 60);
  await expectAccessible(page);
  await page.keyboard.press("q");
  await expect(page.getByText(`Saved: Easy 5×5, score ${saved.score}`)).toBeVisible();
  await button(page, "Load game").click();
  await ready(page);
  expect(await shown(page)).toEqual(saved.cells);
  await expect(page).toHaveTitle(`Score ${saved.score} · 2048`);
  await button(page, "Save and quit").click();

  await newGame(page, "Hard 3×3");
  const played = await type(page, 6);
  await page.keyboard.press("r");
  await expect(page.getByRole("alertdialog")).toBeVisible();
  await page.keyboard.press("a");
  await confirm(page, "Keep playing");
  expect((await matchOf(page)).view).toEqual(played);
  await page.keyboard.press("r");
  await confirm(page, "Reset");
  await expect.poll(async () => (await shown(page)).sort()).toEqual([0, 0, 0, 0, 0, 0, 0, 2, 2]);
  await ready(page);

  await type(page, 6);
  await page.keyboard.press("q");
  await expect(page.getByRole("alertdialog")).toContainText(`Easy 5×5, with a score of ${saved.score}`);
  await confirm(page, "Replace it");
  await button(page, "Load game").click();
  await ready(page);
  const over = page.getByRole("region", { name: "Game over" });
  while ((await matchOf(page)).status !== "finished") for (const key of KEYS) await page.keyboard.press(key);
  await expect(over).toContainText("Your first score on Hard 3×3.");
  const { score } = (await matchOf(page)).view;

  await over.getByRole("link", { name: "Menu" }).click();
  await expect(page.getByRole("row", { name: /Player 7/ })).toContainText(score.toLocaleString("en-GB"));
  await button(page, "Load game").click();
  await expect(page.getByText("Your saved game has ended.")).toBeVisible();
  await page.getByRole("link", { name: "Quit" }).click();
  await expect(page).toHaveURL("/");
  await page.getByRole("navigation", { name: "Site" }).getByRole("link", { name: "Player 7" }).click();
  await expect(page.getByRole("region", { name: "2048" })).toContainText("Played1");
});

test("beating one's best is announced when it happens and at the end", async ({ player }) => {
  const page = await player("Lena");
  await page.goto("/games/2048");
  await newGame(page, "Medium 4×4");
  await button(page, "End game").click();
  await confirm(page, "End game");
  await button(page, "New game").click();
  await ready(page);
  await expect(page.getByText("Merge equal tiles")).toBeVisible();
  await type(page, 16);
  await expect(page.getByText("New personal best! It was 0.")).toBeVisible();
  await button(page, "End game").click();
  await confirm(page, "End game");
  await expect(page.getByText("A new personal best on Medium 4×4! It was 0.")).toBeVisible();
});

test("tiles slide before the server answers, and a second tab sees the same new tile", async ({ player }) => {
  const page = await player("Milo");
  let held = null;
  await page.routeWebSocket(/trpc/, (socket) => {
    const server = socket.connectToServer();
    server.onMessage((message) => (held ? held.push(() => socket.send(message)) : socket.send(message)));
  });
  const { id } = await call(page, "match.start", { mode: "2048-solo" }, true);
  await page.goto(`/matches/${id}`);
  await ready(page);
  const { cells } = await type(page, 2);
  const direction = ["left", "right", "up"].find((way) => slide(cells, way).moved);

  held = [];
  await page.keyboard.press({ left: "a", right: "d", up: "w" }[direction]);
  expect(await shown(page)).toEqual(slide(cells, direction).cells);
  await expect.poll(async () => (await matchOf(page)).seats[0].lastSeq).toBe(3);
  const second = await page.context().newPage();
  await openLive(second, page.url());
  for (const release of held.splice(0)) release();
  held = null;
  await expect.poll(() => shown(page)).toEqual(await shown(second));
  const after = await type(second, 4);
  await expect.poll(() => shown(page)).toEqual(after.cells);
});

test("a downward swipe on a phone is a move, and the page stays put", async ({ player }) => {
  const page = await player("Noor", PHONE);
  await page.goto("/games/2048");
  await newGame(page, "Medium 4×4");
  await expectNoScrolling(page);
  const { cells } = (await matchOf(page)).view;
  const touch = await page.context().newCDPSession(page);
  for (const [type, y] of [["touchStart", 250], ["touchMove", 300], ["touchMove", 400], ["touchEnd"]]) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 180, y }] : [] });
  }
  await expect.poll(async () => (await matchOf(page)).seats[0].lastSeq).toBe(1);
  const after = (await matchOf(page)).view.cells;
  expect(slide(cells, "down").cells.map((value, cell) => value || after[cell])).toEqual(after);
  expect(await page.evaluate(() => [scrollY, performance.getEntriesByType("navigation")[0].type])).toEqual([
    0,
    "navigate",
  ]);
});
