import { DEFAULT_RULES } from "../games/snakes/house";
import { button, call, expect, PHONE, test } from "./fixtures";

const EDITOR = "/games/snakes/editor";
const squares = (page) => page.getByRole("textbox", { name: "Squares", exact: true });
const idOf = (link) => new URL(link).searchParams.get("board");

const saveBoard = (page, name, size, more = {}) =>
  call(page, "design.save", { mode: "snakes", name, data: { board: { size }, rules: more.rules }, id: more.id }, true);

async function savedSizes(page) {
  const boards = await call(page, "design.list", { mode: "snakes" });
  return boards.map(({ data }) => data.board.size).sort();
}

async function resize(page, size) {
  await squares(page).fill(String(size));
  await page.keyboard.press("Enter");
}

async function share(page) {
  await button(page, "Share").click();
  return idOf(await page.getByLabel("Link to this board").inputValue());
}

test("another board never overwrites a saved one, and edits outlive a reload and Back", async ({ player }) => {
  const page = await player("Saving Maker");
  const { id } = await saveBoard(page, "Garden", 30);
  await page.goto(`${EDITOR}?board=${id}`);
  await resize(page, 31);
  await page.reload();
  await expect(squares(page)).toHaveValue("31");
  await button(page, "Use in a lobby").click();
  await expect(page.getByRole("heading", { name: "Create a lobby" })).toBeVisible();
  await page.goBack();
  await expect(squares(page)).toHaveValue("31");
  await expect(page.getByText("Changed since you saved it.")).toBeVisible();
  await button(page, "Discard changes").click();

  await button(page, "Import").click();
  await page.getByRole("dialog").getByRole("textbox").fill("Size: 40\nSnakes: 17-7");
  await button(page, "Use this board").click();
  await expect(page.getByText("Not saved yet.")).toBeVisible();
  const imported = await share(page);
  expect(await savedSizes(page)).toEqual([30, 40]);

  await page.goto(EDITOR);
  await expect(page.getByText("Saved to your account.")).toBeVisible();
  await expect(page).toHaveURL(new RegExp(imported));
  await button(page, "New board").click();
  await expect(squares(page)).toHaveValue("100");
  await expect(page).toHaveURL(EDITOR);
  await resize(page, 50);

  await page.goto(`${EDITOR}?board=${id}`);
  await button(page, "Empty").click();
  await page.getByRole("alertdialog").getByRole("link", { name: "open it" }).click();
  await expect(squares(page)).toHaveValue("50");
});

test("an old tab shares no deleted board, and overwrites no newer one", async ({ player }) => {
  const page = await player("Saving Twice");
  const deleted = await saveBoard(page, "Garden", 30);
  await page.goto(`${EDITOR}?board=${deleted.id}`);
  await expect(page.getByText("Saved to your account.")).toBeVisible();
  await call(page, "design.delete", deleted, true);
  const id = await share(page);
  expect((await call(page, "design.get", { id })).name).toBe("Garden");

  await saveBoard(page, "Garden", 40, { id });
  await resize(page, 50);
  await button(page, "Save").dblclick();
  await expect(page.getByText("Saved to your account.")).toBeVisible();
  expect(await savedSizes(page)).toEqual([40, 50]);
});

test("a draft of the first release opens, is saved for a guest, and fits 320 px", async ({ visitor }) => {
  const page = await visitor({ ...PHONE, viewport: { width: 320, height: 640 } });
  await page.goto("/healthz");
  const draft = { name: "Old", board: { size: 200, snakes: [[17, 7]], ladders: [[3, 22]] }, rules: DEFAULT_RULES };
  const store = () => page.evaluate((text) => localStorage.setItem("parlor-snakes-draft", text), JSON.stringify(draft));
  await store();
  await page.goto(EDITOR);
  await expect(squares(page)).toHaveValue("200");
  await button(page, "Heat map").tap();
  await button(page, "Save").tap();
  await expect(page.getByText("Saved for you as a guest")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  // That release did not mark a draft as saved.
  await store();
  await page.goto(EDITOR);
  await expect(page.getByText("Saved for you as a guest")).toBeVisible();
});

test("saved boards are offered by their whole names, and a preset sheds their rules", async ({ player }) => {
  const page = await player("Saving Chooser", PHONE);
  const name = "The long way round the garden, as Gran drew it, version";
  for (const version of [1, 2, 2]) await saveBoard(page, `${name} ${version}`, 30, { rules: { twoDice: true } });
  await page.goto("/lobbies/new?mode=snakes");
  await page.getByLabel(`${name} 2 (2)`).check();
  await expect(page.getByLabel("Two dice")).toBeChecked();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByLabel("Classic").check();
  await expect(page.getByLabel("Two dice")).not.toBeChecked();
});
