import { solve } from "../games/sudoku/engine/solve";
import { expect, matchOf } from "./fixtures";

export const cellOf = (page, cell) => page.getByRole("grid", { name: "Sudoku board" }).getByRole("gridcell").nth(cell);

export async function puzzleOf(page) {
  const { cells } = (await matchOf(page)).view;
  return { cells, solution: solve(cells).solution, empty: cells.flatMap((digit, cell) => (digit === 0 ? [cell] : [])) };
}

/** By touch and the number pad on a phone, and by mouse and keyboard otherwise. */
export async function enter(page, cell, digit) {
  if (page.viewportSize().width < 500) {
    await cellOf(page, cell).tap();
    await page
      .getByRole("group", { name: "Digits" })
      .getByRole("button", { name: new RegExp(`^${digit}`) })
      .tap({ force: true });
  } else {
    await cellOf(page, cell).click();
    await page.keyboard.press(String(digit));
  }
}

export async function expectCell(page, cell, label) {
  await expect(cellOf(page, cell)).toHaveAccessibleName(label);
}
