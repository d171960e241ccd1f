import { solve } from "../games/sudoku/engine/solve";
import { gridOf } from "../games/sudoku/grid";
import { EASY } from "../test/sudoku";
import { button, expect, expectAccessible, test } from "./fixtures";
import { cellOf } from "./sudoku";

const BEGUN = solve(gridOf(EASY)).solution.slice(0, 9).join("") + EASY.slice(9);

async function openImport(player, name) {
  const page = await player(name);
  await page.goto("/games/sudoku/import");
  return {
    page,
    text: page.getByRole("textbox"),
    problem: page.getByRole("main").getByRole("alert"),
    verdict: page.getByRole("heading", { name: "Easy, rated 1.2" }),
  };
}

test("a paste outlasts typing on the board, a reload and Back", async ({ player }) => {
  const { page, text, problem, verdict } = await openImport(player, "Import Keeper");
  await text.fill(EASY.slice(1));
  await cellOf(page, 0).click();
  await page.keyboard.press("5");
  await expect(cellOf(page, 0)).toHaveText("5");
  await expect(text).toHaveValue(EASY.slice(1));
  await page.reload();
  await expect(cellOf(page, 0)).toHaveText("5");
  await button(page, "Undo changes").click();
  await expect(problem).toContainText("80 cells");

  await text.fill(EASY);
  await page.getByRole("link", { name: "Race", exact: true }).click();
  await expect(page).toHaveURL(/lobbies\/new/);
  await page.goBack();
  await expect(text).toHaveValue(EASY);
  await expect(verdict).toBeVisible();
});

test("the player says which column is the puzzle, and is told what was not read", async ({ player }) => {
  const { page, text, problem, verdict } = await openImport(player, "Import Reader");
  await text.fill(`mine,theirs\n${BEGUN},${EASY}`);
  await expect(problem).toContainText("unclear which column");
  await page.getByLabel("The puzzle starts in").selectOption("Column 2: theirs");
  await expect(verdict).toBeVisible();

  await text.fill(`12.4..4..1.32..5.4.6..3.3..6.5.45..2\n${EASY}`);
  await expect(verdict).toBeVisible();
  await expect(page.getByRole("list", { name: "About this file" })).toContainText(
    "Line 1: This is another kind of puzzle: 6×6 Sudoku",
  );
  await expectAccessible(page);

  await text.fill(`Killer Sudoku\n${EASY}`);
  await expect(problem).toContainText("another kind of puzzle, as line 1 shows: killer Sudoku");
  await expect(verdict).toBeHidden();
});
