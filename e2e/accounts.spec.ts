import { root } from "../scripts/steps/run.js";
import { run } from "./elsewhere";
import { button, call, expect, expectAccessible, openLive, submitAccount, test } from "./fixtures";

test("a newcomer with a lobby's link registers and lands back in it", async ({ player, visitor }) => {
  const host = await player("Omar");
  const { id } = await call(host, "lobby.create", { mode: "snakes", seats: 3, visibility: "link" }, true);
  const page = await visitor();
  await page.goto(`/lobbies/${id}`);
  await page.getByRole("link", { name: "Sign in to join" }).click();
  await expect(page.getByLabel("Password")).toHaveAttribute("autocomplete", "current-password");
  await page.getByRole("link", { name: "Create an account" }).click();
  await expect(page.getByLabel("Password")).toHaveAttribute("autocomplete", "new-password");
  await expect(page.getByLabel("Name")).toHaveAttribute("autocomplete", "username");
  await submitAccount(page, "OMAR", "Create account");
  await expect(page.getByText("That name is taken.")).toBeVisible();
  await expectAccessible(page);
  await submitAccount(page, "Ασπασία 2", "Create account");
  await button(page, "I have saved it").click();
  await expect(page.getByRole("list", { name: "Seats" })).toContainText("Ασπασία 2You");
  await button(page, "Leave").click();
  await expect(page).toHaveURL("/lobbies");
  await page.getByRole("link", { name: "Ασπασία 2" }).click();
  await expect(page.getByRole("heading", { name: "Ασπασία 2" })).toBeVisible();
});

test("a player signs in on a second device, ends that sign-in from the first, and signs out", async ({
  member,
  visitor,
}) => {
  const first = await member("Pia");
  const second = await visitor();
  await second.goto("/account");
  await submitAccount(second, "pia", "Sign in", "not the password");
  await expect(second.getByText("That name and password do not match.")).toBeVisible();
  await submitAccount(second, "pia", "Sign in");
  await expect(second.getByRole("list", { name: "Sign-ins" }).getByRole("listitem")).toHaveCount(2);
  await openLive(second, "/");

  await first.goto("/account");
  await expectAccessible(first);
  await button(first, "End").click();
  await expect(second.getByRole("link", { name: "Sign in" })).toBeVisible();
  await button(first, "Sign out").click();
  await expect(first.getByRole("heading", { name: "Pull up a chair" })).toBeVisible();
});

test("each game has a guide, and what does not exist has a proper page", async ({ visitor }) => {
  const page = await visitor({ colorScheme: "dark" });
  for (const game of ["Sudoku", "2048", "Snakes & Ladders"]) {
    await page.goto("/");
    await page.getByRole("link", { name: `How to play ${game}` }).click();
    await expect(page.getByRole("heading", { name: "Controls" })).toBeVisible();
    await expectAccessible(page);
  }
  for (const [path, title] of [
    ["/matches/missing", "Match not found"],
    ["/players/Nobody", "Player not found"],
    ["/nowhere", "Page not found"],
  ]) {
    await page.goto(path);
    await expect(page.getByRole("heading", { name: title })).toBeVisible();
  }
});

test("the example bot plays a game to its end", async ({ site, visitor }) => {
  const { stdout } = await run(root, process.execPath, "examples/bot.js", site.url);
  const page = await visitor();
  await page.goto(/^Scored \d+ in \d+ moves: (\S+)\n$/.exec(stdout)[1]);
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Example bot");
});
