import { workbookOf } from "../test/workbook";
import { button, expect, expectAccessible, PHONE, test } from "./fixtures";

const upload = (page, name, buffer) =>
  page.getByLabel("Upload a file").setInputFiles({ name, mimeType: "application/octet-stream", buffer });

test("a workbook's unclear columns are chosen, and what is left out is told", async ({ member }) => {
  const page = await member("Sheet Bringer", PHONE);
  await page.goto("/games/snakes/editor");
  await button(page, "Import").tap();
  const dialog = page.getByRole("dialog");
  await upload(dialog, "board.pdf", Buffer.from("%PDF-1.7\n"));
  await expect(dialog.getByRole("alert")).toHaveText(/^This is a PDF/);

  const rows = [["Size", 30], ["Roll again on a six"], ["Nr", "Naar", "Van"], [1, 4, 25], [2, 22, 3]];
  await upload(dialog, "board.xlsx", workbookOf({ Ours: rows }));
  await dialog.getByRole("combobox", { name: "Van" }).selectOption("Begins on");
  await expect(button(page, "Use this board")).toBeHidden();
  await dialog.getByRole("combobox", { name: "Naar" }).selectOption("Ends on");
  const preview = dialog.getByRole("region", { name: "Preview" });
  await expect(preview).toContainText(/30 squares.*Snakes: 25→4.*Ladders: 3→22.*“Roll again on a six” may be a rule/);
  await expectAccessible(page);
  await button(page, "Use this board").tap();
  await expect(dialog).toBeHidden();
});

test("the original 2048's saved state is played on", async ({ member }) => {
  const page = await member("State Bringer", PHONE);
  await page.goto("/games/2048/import");
  const cells = [0, 1, 2].map((x) =>
    [0, 1, 2].map((y) => (x === 2 && y === 0 ? { position: { x, y }, value: 64 } : null)),
  );
  await page.getByLabel("Save file").fill(JSON.stringify({ grid: { size: 3, cells }, score: 320, spawn: 4 }, null, 2));
  await expect(page.getByText('Not understood: "spawn".')).toBeVisible();
  await button(page, "Play on: Line 1").tap();
  await expect(page.locator(".tile")).toHaveText(["64"]);
});
