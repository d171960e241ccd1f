import { accounts, designs, lobbies, moderation, refusals, soloGames } from "./calls";
import { leftOut, saying } from "./masks";
import { pages, routes } from "./pages";
import { play } from "./play";
import { BOARD, SECRET, UNLIMITED } from "./populate";
import { advise, openUnfinished, playOn, playOut, readAccounts, readFinished, readTables } from "./stored";

const QUIET = { lines: leftOut };
const BACKUP = "{{fixtures}}/site.parlor";
const TOKEN = "a token for the metrics";
const METRICS = ["database_up", "sockets", "commits_total", "act_seconds", "call_errors_total", "waiting_jobs"];
const PUZZLE = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

/** One more than an hour's limit. */
async function reportOften({ attempt }, as) {
  for (let count = 0; count < 11; count++) await attempt(as, "profile.report", { name: "Troll", reason: "Again" });
}

async function site(session, world) {
  const { call, run } = session;
  await session.step({ do: "newDatabase" });
  await run(["restore", BACKUP], QUIET);
  await session.start(UNLIMITED);
  for (const script of [readFinished, readTables, readAccounts, openUnfinished, routes, pages])
    await script(session, world);
  const { nextCursor } = await call("Ada", "account.matches", {});
  await call("Ada", "account.matches", { cursor: nextCursor });
  for (const script of [refusals, playOn, advise, soloGames, designs, playOut, lobbies, moderation, accounts])
    await script(session, world);
  await reportOften(session, "Cy");

  await run(["user", "promote", "Cy"], QUIET);
  await call("Cy", "account.me");
  const [line] = await run(["user", "reset-password", "Cy"], { lines: () => ["{{text}}: {{password}}"] });
  session.names.password = line.split(": ").at(-1);
  await call("Cy", "account.me");
  await session.signIn("Cy", "Cy", session.names.password);
  await call("Cy", "account.me");
  await run(["user", "promote", "Nobody"], { code: 1 });
  await run(["backup", "{{scratch}}/again.parlor"], QUIET);
  await session.stop();
}

async function settings(session, { playing }) {
  const { call, fetch, run } = session;
  await session.step({ do: "newDatabase" });
  await run(["restore"], { stdin: { file: BACKUP }, ...QUIET });
  const env = {
    PORT: "{{port}}",
    PARLOR_HOST: "127.0.0.1",
    NEXTAUTH_URL: "https://games.example.org",
    NEXTAUTH_SECRET: SECRET,
    PARLOR_TRUST_PROXY: "127.0.0.1,10.1.0.0/16",
    PARLOR_METRICS_TOKEN: TOKEN,
    LOG_LEVEL: "silent",
  };
  await session.start(env, [], { port: () => "{{port}}" });
  for (const as of ["Ada over TLS", "Ada"]) await call(as, "account.me");
  await fetch(null, "/api/auth/providers");
  await session.signIn("Ben over TLS", "Ben");
  await call("Ben over TLS", "account.me");
  await fetch(null, "/metrics", {}, { body: leftOut });
  for (const name of METRICS)
    await fetch(
      null,
      "/metrics",
      { headers: { authorization: `Bearer ${TOKEN}` } },
      { body: saying(`# TYPE parlor_${name} `) },
    );
  await reportOften(session, "Ada over TLS");
  await session.stop({ log: (log) => log });

  // The flags win over the settings.
  const overruled = { PORT: "none", PARLOR_HOST: "no such host", PARLOR_TRUST_PROXY: "on" };
  await session.start(overruled, ["serve", "--port", "{{port}}", "--host", "127.0.0.1"], { port: () => "{{port}}" });
  const forwarded = { "x-forwarded-host": "proxy.example.org", "x-forwarded-proto": "https" };
  await fetch(null, "/api/auth/providers", { headers: forwarded });
  await play(session, playing["2048-solo"], 1);
  await session.stop();
}

async function dataFolder(session, world) {
  const { call, run } = session;
  await session.step({ do: "unpack", file: "{{fixtures}}/folder.tar.br" });
  await session.start(UNLIMITED);
  for (const script of [readFinished, readTables, readAccounts, openUnfinished]) await script(session, world);
  for (const mode of ["sudoku-turns", "2048-race", "snakes"]) await play(session, world.playing[mode], 2);
  const exported = await call(null, "match.export", { id: world.finished["sudoku-turns"].id });
  await session.stop();
  await session.step({ do: "write", file: "{{scratch}}/match.json", text: JSON.stringify(exported) });
  await run(["verify", "{{scratch}}/match.json"], {
    lines: (lines) => ({ $has: [saying(exported.seedHash)(lines.at(-1))] }),
  });
  await run(["verify"], { stdin: JSON.stringify({ ...exported, seed: "0".repeat(64) }), code: 1 });
  await run(["restore", BACKUP], { code: 1 });

  await session.step({ do: "unpack", file: "{{fixtures}}/folder.tar.br" });
  await run(["restore", "--latest"], QUIET);
  await run(["user", "promote", "Ben"], QUIET);
}

async function commands(session) {
  const { run, step } = session;
  await step({ do: "write", file: "{{scratch}}/puzzles.txt", text: `${PUZZLE}\n${"0".repeat(81)}\n` });
  for (const verb of ["solve", "grade"]) {
    await run(["sudoku", verb], { stdin: PUZZLE });
    await run(["sudoku", verb, "--json", "{{scratch}}/puzzles.txt"]);
  }
  await run(["sudoku", "solve"], { stdin: "nothing", code: 1 });
  await run(["sudoku", "generate", "--level", "medium", "--count", "2", "--seed", "one"]);
  await step({ do: "write", file: "{{scratch}}/short.json", text: JSON.stringify(BOARD) });
  await run(["snakes", "analyze", "{{scratch}}/short.json", "--json", "--overshoot", "bounce"]);
  await run(["snakes", "analyze"], {
    stdin: "Size: 30\nSnakes: 25->4\nLadders: 3-22\n",
    lines: (lines) => ({ $has: lines }),
  });
  await run(["--help"], QUIET);
  await run(["serve"], { env: { PARLOR_RATE_LIMITS: "perhaps" }, code: 1, stderr: saying("PARLOR_RATE_LIMITS") });

  const signIn = 'Sign in as "{{name}}" with the password {{password}}';
  const { lines } = await session.start({}, ["demo", "--port", "{{port}}", "--host", "127.0.0.1"], {
    port: () => "{{port}}",
    lines: () => ({ $has: [signIn] }),
  });
  const [, name, password] = /Sign in as "(.+)" with the password (.+)/.exec(lines.join("\n"));
  Object.assign(session.names, { name, password });
  await session.signIn("Sample", name, password);
  await session.call("Sample", "account.me");
  await session.stop();
}

export const PARTS = [
  { title: "its backup opens, and every call and address answers as it did", script: site, onPostgresToo: true },
  { title: "its settings, flags and cookies work", script: settings, onPostgresToo: true },
  { title: "its data folder opens", script: dataFolder },
  { title: "its commands print what they did", script: commands },
];
