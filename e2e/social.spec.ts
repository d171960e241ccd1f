import {
  button,
  call,
  expect,
  expectAccessible,
  matchOf,
  openLive,
  PASSWORD,
  PHONE,
  startMatch,
  test,
} from "./fixtures";

const options = { turnSeconds: 600 };
const post = (page, path, input) => call(page, path, input, true);

test("presses in a row make one guest and one lobby, also while its page is loading, and again after Back", async ({
  visitor,
}) => {
  const page = await visitor();
  const sent = { guests: 0, lobbies: 0 };
  page.on("request", (request) => {
    if (request.url().includes("/callback/guest")) sent.guests++;
    sent.lobbies += request.url().split("lobby.create").length - 1;
  });
  let finishLoading;
  const loading = new Promise((resolve) => (finishLoading = resolve));
  await page.route(/\/lobbies\/(?!new)[^?]+\?_rsc/, (route) =>
    loading.then(() => route.continue()).catch(() => undefined),
  );
  await page.goto("/lobbies/new?mode=snakes");
  const create = button(page, "Create lobby");
  await expect(create).toBeEnabled();
  const submitTwice = () => page.locator("form").evaluate((form) => [form.requestSubmit(), form.requestSubmit()]);
  await Promise.all([page.waitForRequest(/\/lobbies\/(?!new)[^?]+\?_rsc/), submitTwice()]);
  await submitTwice();
  finishLoading();
  await expect(page.getByText("Unranked: a guest is playing")).toBeVisible();
  expect(sent).toEqual({ guests: 1, lobbies: 1 });

  const first = page.url();
  await page.goBack();
  await create.dblclick();
  await expect(button(page, "Leave")).toBeVisible();
  expect({ ...sent, same: page.url() === first }).toEqual({ guests: 1, lobbies: 2, same: false });
});

test("after a match, players read the spectators' chat, and a rematch reaches one who has left", async ({
  member,
  player,
}) => {
  const [stays, goes, fan] = [await member("Keen"), await member("Wanderer", PHONE), await player("Onlooker")];
  await startMatch([stays, goes], "snakes", options);
  await button(stays, "Roll").click();
  await expect(button(goes, "Roll")).toBeEnabled();
  const { id } = await matchOf(stays);
  await post(fan, "chat.send", { id, text: "What a roll" });
  await post(goes, "match.resign", { id });
  await stays.getByRole("button", { name: "Spectators · 1 new" }).click();
  await expect(stays.getByRole("log", { name: "Messages" })).toHaveText("Onlooker: What a roll");
  await expectAccessible(stays);
  await goes.getByRole("button", { name: /^Chat.*1.*unread/ }).tap();
  await goes.getByRole("button", { name: /Spectators/ }).tap();
  await expect(goes.getByText("What a roll")).toBeVisible();

  await openLive(goes, "/");
  // The second click comes once Cancel has taken the button's place.
  await button(stays, "Rematch").click();
  await button(stays, "Cancel").hover();
  await stays.mouse.down({ clickCount: 2 });
  await stays.mouse.up({ clickCount: 2 });
  await goes.getByRole("link", { name: "Inbox, 1 waiting" }).tap();
  await expect(goes.getByRole("region", { name: "Rematches" })).toContainText("Keen");
  await button(goes, "Accept").tap();
  await expect(goes).toHaveTitle(/Your turn/);
  await expect(stays).toHaveURL(goes.url());
});

test("a guest who changes name is reported and blocked, which ends their messages and their rematch", async ({
  player,
  visitor,
}) => {
  const [host, guest] = [await player("Patient"), await visitor(PHONE)];
  const lobby = await post(host, "lobby.create", { mode: "snakes", seats: 2, options });
  await openLive(host, `/lobbies/${lobby.id}`);
  await openLive(guest, `/lobbies/${lobby.id}`);
  await expect(guest.getByText("Unranked if you join as a guest")).toBeVisible();
  await button(guest, "Continue as guest").tap();
  await button(host, "Roll").click();
  await post(guest, "chat.send", { ...lobby, text: "Rude words" });
  await post(guest, "match.resign", { id: (await matchOf(host)).id });
  await button(guest, "Rematch").tap();
  await expect(button(host, "Accept rematch")).toBeVisible();
  await host.getByRole("button", { name: /^Report Guest/ }).click();
  await post(guest, "account.rename", { name: "Innocent" });
  await host.getByLabel("What is wrong?").fill("Insults");
  await host.getByLabel("Block them too").check();
  await button(host, "Send report").click();
  await expect(host.getByText("An admin will look at it.")).toBeVisible();
  await expect(host.getByText("Rude words")).toHaveCount(0);
  for (const page of [host, guest]) await expect(page.getByRole("link", { name: "New lobby" })).toBeVisible();
  expect(await call(host, "account.blocked")).toEqual(["Innocent"]);
});

test("a challenge says who can watch, and closes when its target is gone", async ({ member }) => {
  const [from, to] = [await member("Discreet", PHONE), await member("Vanishing")];
  await from.goto("/lobbies/new?challenge=Vanishing");
  await expect(from.getByText("Anyone can watch the match")).toBeVisible();
  await from.getByRole("radio", { name: "Private" }).check();
  await button(from, "Send challenge").tap();
  await expect(from.getByText("Private. Only its players can see the match.")).toBeVisible();
  await to.goto("/inbox");
  await expect(to.getByRole("region", { name: "Challenges" })).toContainText("Private");
  // The page would reload as its sign-in ends, and closing Chromium in the midst of that can hang.
  await to.goto("about:blank");
  await post(to, "account.delete", { password: PASSWORD });
  await expect(from.getByRole("heading", { name: "This challenge has closed" })).toBeVisible();
});

test("a level race is called a draw on the board and on the profile", async ({ member }) => {
  const [stays, goes] = [await member("Level one", PHONE), await member("Level two")];
  await startMatch([stays, goes], "2048-race", { seconds: 10 });
  await expect.poll(async () => (await matchOf(stays)).activeSeats).toEqual([0, 1]);
  const { id } = await matchOf(stays);
  // Both have the same tiles, so the same move scores the same.
  for (const [seat, page] of [stays, goes].entries()) {
    await post(page, "match.act", { id, seat, seq: 1, action: { type: "slide", direction: "left" } });
  }
  await expect(stays.getByRole("heading", { name: "It’s a draw" })).toBeVisible({ timeout: 20_000 });
  await stays.goto("/players/Level one");
  await expect(stays.getByRole("region", { name: "2048" })).toContainText("Wins0Draws1Losses0");
  await expect(stays.getByText("Draw", { exact: true })).toBeVisible();
});
