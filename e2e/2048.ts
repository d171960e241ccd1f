import { button, call, expect, matchOf } from "./fixtures";

export const KEYS = ["a", "ArrowDown", "d", "ArrowUp", "ArrowLeft", "s", "ArrowRight", "w"];

export const shown = (page) =>
  page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => Number(cell.ariaLabel) || 0));
export const confirm = (page, name) => page.getByRole("alertdialog").getByRole("button", { name }).click();

export async function ready(page) {
  await expect(button(page, "End game")).toBeEnabled();
}

export async function newGame(page, level) {
  await page.getByRole("group", { name: "Level" }).getByLabel(level).check();
  await button(page, "New game").click();
  await ready(page);
}

/** Types without waiting, and then waits for the server to have every key and the page to show its board. */
export async function type(page, count) {
  const lastSeq = async () => (await matchOf(page)).seats.find(({ mine }) => mine).lastSeq;
  const before = await lastSeq();
  for (let key = 0; key < count; key++) await page.keyboard.press(KEYS[key % KEYS.length]);
  await expect.poll(lastSeq).toBe(before + count);
  const { view } = await matchOf(page);
  await expect.poll(() => shown(page)).toEqual(view.cells);
  return view;
}

export async function openSolo(page, options) {
  const { id } = await call(page, "match.start", { mode: "2048-solo", options }, true);
  await page.goto(`/matches/${id}`);
  await ready(page);
}
