import { begin, play } from "./play";
import { PASSWORD } from "./session";

export const SLOW = { turnSeconds: 86_400 };
export const BOARD = { size: 30, snakes: [[25, 4]], ladders: [[3, 22]] };
export const SECRET = "a secret of the operator's own";

const PROVIDERS = Object.fromEntries(
  ["GITHUB", "GOOGLE"].flatMap((name) => [
    [`${name}_ID`, "parlor"],
    [`${name}_SECRET`, "secret"],
    [`${name}_URL`, "{{provider}}"],
  ]),
);

export const UNLIMITED = { PARLOR_RATE_LIMITS: "off", ...PROVIDERS };

/** No limit runs out during a replay, and no two modes have the same pair. */
const MODES = [
  ["sudoku-solo", ["Ada"], {}],
  ["sudoku-turns", ["Ada", "Ben"], { turnSeconds: 3600 }],
  ["sudoku-race", ["Ben", "Cy"], { minutes: 180 }],
  ["sudoku-coop", ["Cy", "Zoë"], {}],
  ["2048-solo", ["Ben"], { level: "hard" }],
  ["2048-race", ["Zoë", "Ada"], { level: "hard", target: 64, seconds: 3600 }],
  ["snakes", ["Ada", "Cy"], SLOW],
];

async function daily(session, as, mode, level, moves) {
  const match = { ...(await session.call(as, "daily.start", { mode, level })), mode, players: [as] };
  await play(session, match, moves);
  return match;
}

/** Accounts, and a finished match of every mode. Resolves to what the later steps need to know. */
export async function firstDay(session) {
  const { call } = session;
  await session.start(UNLIMITED);
  const world = { codes: {}, finished: {}, paused: {}, playing: {} };
  for (const name of ["Ada", "Ben", "Cy", "Zoë", "Rex", "Troll", "Outlaw", "Gone"]) {
    world.codes[name] = (await call(null, "account.register", { name, password: PASSWORD })).recoveryCode;
    await session.signIn(name);
  }
  await session.postForm("Guest", "callback/guest", { name: "Visitor" });
  await session.signInWith("Octo", "github");
  await session.signInWith("Octo at Google", "google");
  await session.run(["user", "promote", "Ada"]);

  for (const [mode, players, options] of MODES) {
    world.finished[mode] = await begin(session, mode, players, options);
    await play(session, world.finished[mode]);
  }
  world.finished.daily = await daily(session, "Ada", "sudoku-solo", "easy");
  await session.stop();
  return world;
}

async function finishOthers(session, { finished }) {
  const { call } = session;
  const starter = { board: "starter", ...SLOW };
  const tiny = { board: { size: 12, snakes: [], ladders: [[2, 9]] }, rules: { overshoot: "win" }, ...SLOW };
  for (const [name, ...terms] of [
    ["bot", "snakes", ["Ben", null], tiny, { bots: ["regular"] }],
    ["local", "snakes", ["Cy", "Cy"], starter, { names: ["Mum", "Kid"] }],
    ["private", "snakes", ["Ben", "Zoë"], { board: BOARD, rules: { sixAgain: true }, ...SLOW }, { visibility: "link" }],
    ["deleted", "snakes", ["Zoë", "Gone"], starter],
    ["guest", "2048-solo", ["Guest"], { level: "hard" }],
    ["classic", "2048-solo", ["Cy"], { level: "hard", spawn: "classic" }],
    ["second", "2048-solo", ["Cy"], { level: "hard" }],
    ["third", "2048-solo", ["Zoë"], { level: "hard" }],
    ["flagged", "sudoku-solo", ["Troll"], {}],
  ]) {
    finished[name] = await begin(session, ...terms);
    await play(session, finished[name]);
  }
  finished.today = await daily(session, "Cy", "2048-solo", "medium", 60);
  await call("Cy", "match.resign", { id: finished.today.id });
  finished.resigned = await begin(session, "sudoku-turns", ["Rex", "Guest"], SLOW);
  await play(session, finished.resigned, 12);
  await call("Guest", "match.resign", { id: finished.resigned.id });
  finished.discarded = await begin(session, "2048-solo", ["Rex"], {});
  await call("Rex", "match.restart", { id: finished.discarded.id });
  const review = { id: finished["2048-solo"].id, request: { type: "review" } };
  await call("Ben", "match.advise", review, { until: ({ status }) => status === "done" });
}

async function leaveUnfinished(session, { paused, playing }) {
  const { call } = session;
  for (const [mode, players, options] of MODES) {
    for (const matches of [paused, playing]) {
      matches[mode] = await begin(session, mode, players, options);
      await play(session, matches[mode], 4);
    }
    for (const player of players) await call(player, "match.pause", { id: paused[mode].id });
  }
  await call("Ben", "save.put", { id: paused["2048-solo"].id });
  await call("Ada", "match.note", { id: playing["sudoku-solo"].id, notes: { 80: 5 } });
  playing.daily = await daily(session, "Ada", "sudoku-solo", "easy", 3);
  playing.local = await begin(session, "snakes", ["Cy", "Cy"], SLOW, { names: ["Mum", "Kid"] });
  playing.bot = await begin(session, "snakes", ["Ben", null], SLOW, { bots: ["regular"] });
  playing.practice = await begin(session, "2048-solo", ["Guest"], { practice: true });
  for (const name of ["local", "bot", "practice"]) await play(session, playing[name], 2);
}

/** Everything else, so that every table has rows. It ends with a backup, and with the site stopped. */
export async function secondDay(session, world) {
  const { call } = session;
  await session.start({ ...UNLIMITED, NEXTAUTH_SECRET: SECRET, NEXTAUTH_URL: "https://games.example.org" });
  await session.signIn("Ada over TLS", "Ada");
  await session.stop();

  await session.start(UNLIMITED);
  await finishOthers(session, world);
  await leaveUnfinished(session, world);
  world.design = await call("Ada", "design.save", { mode: "snakes", name: "Short", data: { board: BOARD, rules: {} } });
  world.open = await call("Ada", "lobby.create", { mode: "snakes", seats: 4, options: SLOW });
  world.byLink = await call("Ben", "lobby.create", { mode: "sudoku-race", seats: 3, visibility: "link" });
  world.challenge = await call("Cy", "lobby.challenge", {
    name: "Ben",
    mode: "sudoku-turns",
    options: SLOW,
    visibility: "public",
  });
  await call("Zoë", "lobby.join", world.open);
  await call("Ada", "chat.send", { ...world.open, text: "Who is in? <b>☃</b> 🎲" });
  await call("Zoë", "chat.send", { ...world.open, text: "Me" });
  const room = { id: world.finished.snakes.id };
  const { number } = await call("Troll", "chat.send", { ...room, text: "Boo" });
  await call("Ben", "profile.report", { name: "Troll", reason: "Rude", message: { ...room, number } });
  await call("Rex", "profile.block", { name: "Troll" });
  await call("Ada", "admin.mute", { name: "Troll" });
  await call("Ada", "admin.ban", { name: "Outlaw" });
  await call("Ada", "admin.setDoor", { door: "guests", open: false });
  await call("Gone", "account.delete", { password: PASSWORD });
  await session.stop();

  // With the limits on, so that a sign-in is counted.
  await session.start();
  await session.signIn("Ben's phone", "Ben");
  await call("Octo", "pairing.seek", { mode: "2048-race" });
  await session.run(["backup", "{{fixtures}}/site.parlor"]);
  await session.stop();
}
