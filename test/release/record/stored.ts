/* What the backup holds, read back and played on. Its seeds are stored, so every draw is compared exactly. */
import { anyOfType, mayGrow, shapeOf } from "./masks";
import { play } from "./play";

const STOPPED = { stopped: true };

/** A rating's table breaks ties by deviation. */
const RATED = { tiebreak: anyOfType };

/** What a result earns depends on how often its players have met, and on how long they have been away. */
const EARNED = { "rating.after": anyOfType, bests: anyOfType };

const BOARDS = [
  "overall",
  "sudoku-solo-easy",
  "sudoku-turns-score",
  "2048",
  "2048-hard",
  "2048-classic",
  "snakes-wins",
];

export async function readFinished({ call }, { finished }) {
  for (const { id, lobbyId, players } of Object.values(finished)) {
    await call(players[0], "match.poll", { id }, STOPPED);
    if (lobbyId) await call(players[0], "lobby.get", { id: lobbyId }, { connected: anyOfType });
    // Today's daily keeps its seed until the day is over.
    if (id === finished.today.id) continue;
    await call(players[0], "match.seed", { id });
    await call(players[0], "match.export", { id }, STOPPED);
    await call(players[0], "match.replay", { id, seat: players.length - 1 }, STOPPED);
  }
  for (const mode of ["sudoku-race", "2048-race", "daily"])
    await call(null, "match.get", { id: finished[mode].id }, STOPPED);
}

export async function readTables({ call }, { finished }) {
  for (const board of BOARDS) await call("Ada", "ranking.list", { board });
  for (const board of ["sudoku-turns", "sudoku-race", "2048-race"]) await call("Ben", "ranking.list", { board }, RATED);
  // Its two players are tied.
  await call(null, "ranking.list", { board: "sudoku-coop" }, { rank: anyOfType });
  for (const period of ["week", "today"]) await call("Guest", "ranking.list", { board: "2048-hard", period });
  for (const board of ["daily:sudoku-solo:easy:2026-03-03", "daily:2048-solo:medium:2026-03-04"])
    await call(null, "ranking.list", { board });
  const { nextCursor: cursor } = await call(null, "ranking.list", { board: "2048", limit: 2 });
  await call(null, "ranking.list", { board: "2048", limit: 2, cursor });
  for (const name of ["guest", "second"])
    await call(finished[name].players[0], "ranking.places", { id: finished[name].id });

  const profile = { "data.games": mayGrow };
  for (const name of ["Ada", "Ben", "Visitor", "Outlaw"]) await call("Ben", "profile.get", { name }, profile);
  for (const name of ["Cy", "zoË"]) await call(null, "profile.get", { name }, { ...profile, "bests.rank": anyOfType });
  const page = await call(null, "profile.history", { name: "Cy", limit: 3 }, STOPPED);
  await call("Cy", "profile.history", { name: "Cy", cursor: page.nextCursor }, STOPPED);
  for (const filter of [{ game: "snakes" }, { mode: "2048-solo" }, { won: true }, { ranked: false }])
    await call(null, "profile.history", { name: "Ben", ...filter }, STOPPED);
  for (const as of [null, "Ada", "Cy"]) await call(as, "daily.list", undefined, { data: mayGrow, levels: mayGrow });
}

export async function readAccounts({ call }, world) {
  for (const as of [null, "Ada", "Ben's phone", "Zoë", "Guest", "Octo", "Outlaw", "Gone"]) await call(as, "account.me");
  await call(null, "account.doors");
  await call("Ben", "account.signIns");
  await call("Rex", "account.blocked");
  for (const as of ["Ada", "Ben", "Octo"]) await call(as, "account.data", undefined, STOPPED);
  for (const as of ["Ada", "Ben", "Guest"]) {
    await call(as, "match.unfinished");
    await call(as, "inbox.get");
  }
  await call("Ben", "save.get", { mode: "2048-solo" });
  await call("Ben", "save.get", { mode: "sudoku-solo" });
  await call("Ada", "design.list", { mode: "snakes" });
  await call(null, "design.get", world.design);
  await call("Ada", "match.notes", { id: world.playing["sudoku-solo"].id });
  await call("Ada", "admin.queue");
  await call("Ada", "admin.scores", { name: "Cy" });
  for (const as of [null, "Ben"]) await call(as, "lobby.list");
  for (const [as, lobby] of [
    [null, world.open],
    ["Ben", world.challenge],
    ["Ben", world.byLink],
  ])
    await call(as, "lobby.get", lobby);
  await call(null, "lobby.find", { code: (await call("Ada", "lobby.get", world.open)).code });
  await call("Zoë", "chat.list", world.open);
  await call("Zoë", "chat.list", { ...world.open, after: 1 });
  await call("Cy", "chat.list", { id: world.finished.snakes.id });
}

/** Every player stays connected from here on, so that nobody's presence depends on how fast the steps go. */
export async function openUnfinished({ call, subscribe }, { paused, playing }) {
  for (const { id, players } of [...Object.values(paused), ...Object.values(playing)]) {
    if (id !== playing.daily.id) await call(null, "match.get", { id });
    for (const as of new Set(players.filter(Boolean)))
      await (
        await subscribe(as, "match.watch", { id, lastEventId: "1" })
      )();
  }
  await call(null, "match.live", undefined, { data: mayGrow });
}

export async function playOn(session, { paused, playing }) {
  for (const match of Object.values(paused)) {
    for (const as of match.players) await session.call(as, "match.resume", { id: match.id });
    await play(session, match, 2);
  }
  for (const match of Object.values(playing)) {
    // The bot's answer comes in its own time, so it is waited for.
    await play(session, match, match.players.includes(null) ? 1 : 3);
    await session.call(match.players[0], "match.poll", { id: match.id, after: 3 });
  }
}

export async function advise({ call }, { finished, paused, playing }) {
  const until = ({ status }) => status === "done";
  await call(null, "match.advise", { id: playing.snakes.id, request: { type: "odds" } });
  await call(null, "match.advise", { id: finished.snakes.id, request: { type: "review" } }, { until });
  await call("Ben", "match.advise", { id: finished["2048-solo"].id, request: { type: "review", seat: 0 } }, STOPPED);
  // An engine may get better, and a hint be explained better.
  await call("Guest", "match.advise", { id: playing.practice.id, request: { type: "hint" } }, { data: shapeOf });
  await call("Ada", "match.advise", { id: paused["sudoku-solo"].id, request: { type: "hint" } }, { text: anyOfType });
  await call("Ada", "match.poll", { id: paused["sudoku-solo"].id, after: 6 });
}

/** After the tables have been read, since these results would change them. */
export async function playOut(session, { playing }) {
  for (const mode of ["sudoku-turns", "2048-solo", "snakes"]) await play(session, playing[mode], Infinity, EARNED);
  const { id, players } = playing["sudoku-coop"];
  await session.call(players[0], "match.resign", { id });
  await session.call(players[1], "match.poll", { id, after: 7 }, EARNED);
}
