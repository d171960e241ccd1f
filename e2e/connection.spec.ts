import { button, call, expect, startMatch, test } from "./fixtures";

const rolls = (page) => page.getByRole("log", { name: "Moves" }).getByText(/rolled a/);
const options = { board: "starter", turnSeconds: 600 };

test("a match goes on through a reload and a killed server, with a banner while it is down", async ({
  player,
  site,
}) => {
  const [quinn, rosa] = [await player("Quinn"), await player("Rosa")];
  await startMatch([quinn, rosa], "snakes", options);
  await button(quinn, "Roll").click();
  await expect(rolls(rosa)).toHaveCount(1);
  await rosa.reload();
  await expect(button(rosa, "Roll")).toBeEnabled();

  await site.kill();
  const banner = (page) => page.getByText("Connection lost. Reconnecting…");
  for (const page of [quinn, rosa]) await expect(banner(page)).toBeVisible();
  await button(rosa, "Roll").click();
  await site.restart();

  for (const page of [quinn, rosa]) {
    await expect(rolls(page)).toHaveText([/^Quinn/, /^Rosa/]);
    await expect(page.getByText(/connection/i)).toBeHidden();
  }
  await button(quinn, "Roll").click();
  await expect(rolls(rosa)).toHaveCount(3);
});

test("where no WebSocket can be had, the page polls", async ({ player }) => {
  const [sam, tess] = [await player("Sam"), await player("Tess")];
  await tess.routeWebSocket(/trpc/, (socket) => socket.close());
  const { id } = await call(tess, "lobby.create", { mode: "snakes", seats: 2, options }, true);
  await tess.goto(`/lobbies/${id}`);
  await expect(tess.getByText("Waiting for 1 more player")).toBeVisible();
  await call(sam, "lobby.join", { id }, true);
  await sam.goto(`/lobbies/${id}`);
  await button(tess, "Roll").click();
  await button(sam, "Roll").click();
  await call(sam, "chat.send", { id, text: "Still there?" }, true);
  await expect(rolls(tess)).toHaveCount(2);
  await expect(tess.getByText("Still there?")).toBeVisible();
  await expect(tess.getByText("No live connection.")).toBeVisible();
});

test("with a socket that has gone silent, moves still get through both ways", async ({ player }) => {
  const [uma, vic] = [await player("Uma"), await player("Vic")];
  await startMatch([uma, vic], "snakes", options);
  let silence;
  await uma.routeWebSocket(/trpc/, (socket) => {
    const server = socket.connectToServer();
    silence ??= () => [socket, server].forEach((side) => side.onMessage(() => undefined));
  });
  await uma.reload();
  await expect.poll(() => silence).toBeDefined();
  await expect(button(uma, "Roll")).toBeEnabled();
  silence();
  await button(uma, "Roll").click();
  await button(vic, "Roll").click();
  await expect(rolls(uma)).toHaveText([/^Uma/, /^Vic/]);
});
