import { anyText, leftOut, mayGrow, RUNNING_CLOCKS, saying } from "./masks";
import { SLOW } from "./populate";

const GAMES = ["sudoku", "2048", "snakes"];

const input = (value) => encodeURIComponent(JSON.stringify(value));

/** Of a page, its status and where it leads are promised, and that it shows the words given. */
export async function pages({ call, fetch }, { finished, playing, open, design }) {
  const { nextCursor } = await call(null, "ranking.list", { board: "2048", limit: 1 });
  for (const [as, path, words] of [
    ...["/", "/lobbies", "/rankings", "/sign-in", "/register", "/recover"].map((path) => [null, path]),
    ...GAMES.flatMap((game) => [`/games/${game}`, `/games/${game}/how-to-play`]).map((path) => [null, path]),
    ...["sudoku/import", "2048/import", "2048/review", "snakes/editor"].map((path) => [null, `/games/${path}`]),
    ...["/account", "/inbox", "/admin"].flatMap((path) => [
      [null, path],
      ["Ada", path],
    ]),
    ...["/none", "/games/none", "/players/Nobody", "/matches/none"].map((path) => [null, path]),
    ["Ben", "/admin"],
    ["Ada", "/admin?player=Troll", "Troll"],
    ["Ada", "/sign-in?callbackUrl=%2Finbox"],
    [null, `/games/snakes/editor?board=${design.id}`],
    [null, `/games/sudoku/import?puzzle=${"0".repeat(80)}1`],
    ["Ada", `/lobbies/new?mode=snakes&options=${input(SLOW)}&local=1`],
    ["Ada", "/lobbies/new?mode=sudoku-turns&challenge=Ben", "Ben"],
    [null, `/lobbies/${open.id}`, "Zoë"],
    ["Rex", `/lobbies/${open.id}?join`],
    ["Ada", `/lobbies/${finished.snakes.lobbyId}`],
    ...Object.values(finished)
      .slice(0, 7)
      .map(({ id, players }) => [null, `/matches/${id}`, players[0]]),
    [null, `/matches/${finished.private.id}`],
    [null, `/matches/${finished.snakes.id}/replay`, "Ada"],
    [null, `/matches/${playing.snakes.id}/replay`],
    [null, "/players/Zo%C3%AB", "Zoë"],
    [null, "/players/Ada/history?game=sudoku&mode=sudoku-turns&show=ranked", finished["sudoku-turns"].id],
    [null, "/rankings?game=snakes"],
    [null, "/rankings?board=2048-hard&period=week", "Zoë"],
    [null, `/rankings?board=2048&cursor=${nextCursor}`],
    [null, "/rankings?board=daily:sudoku-solo:easy:2026-03-03", "Ada"],
  ])
    await fetch(as, path, {}, { type: leftOut, body: words ? saying(words) : leftOut });
}

export async function routes({ fetch }, { finished }) {
  for (const file of ["icon.svg", "apple-icon.png", "icon-192.png", "icon-512.png", "notifications.js"])
    await fetch(null, `/${file}`, {}, { body: leftOut });
  await fetch(null, "/manifest.webmanifest", {}, { icons: mayGrow, description: anyText });
  await fetch(null, "/healthz");
  await fetch(null, "/metrics", {}, { body: leftOut });
  await fetch(null, "/account/data", {}, { body: leftOut });
  await fetch("Zoë", "/account/data", {}, RUNNING_CLOCKS);
  await fetch(
    null,
    `/api/trpc/account.doors,match.seed,match.get?batch=1&input=${input({ 1: { id: finished.snakes.id }, 2: { id: "none" } })}`,
  );
  const foreign = { body: "{}", headers: { origin: "https://elsewhere.example" } };
  await fetch("Ada", "/api/trpc/inbox.clear", foreign, { type: leftOut, body: leftOut });
  await fetch("Ada", "/api/trpc/inbox.clear", { body: "{" });
}
