// Records a built release: npm run record-release -- PATH
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { brotliCompressSync, constants, gunzipSync } from "node:zlib";
import { openDriver } from "../driver";
import { readRecording, RECORDING, replay, unrecorded } from "../replay";
import { offeredBy, tablesOf } from "./offered";
import { PARTS } from "./parts";
import { firstDay, secondDay } from "./populate";
import { createSession } from "./session";

/** Long past, so that a replay on the wrong date fails at once. The site is down for the two hours before the replay. */
const DATES = { first: "2026-03-03T12:00:00Z", second: "2026-03-04T12:00:00Z", replay: "2026-03-04T14:00:00Z" };

const release = resolve(process.argv[2] ?? "");
const command = join(release, "bin", "parlor.js");
if (!process.argv[2] || !existsSync(join(release, ".next", "BUILD_ID")))
  throw new Error("Give the path of a checkout of the release, after `npm run build` there.");
const { version } = JSON.parse(readFileSync(join(release, "package.json"), "utf8"));
const fixtures = resolve("test", "fixtures", `release-${version}`);
if (existsSync(fixtures)) throw new Error(`${fixtures} exists, and a release is recorded only once.`);

const offered = offeredBy(release, command);
const setUp = {
  command,
  fixtures,
  newDatabase: (scratch) => ({ PARLOR_DATA_DIR: mkdtempSync(join(scratch, "data-")) }),
};

function pack(file, bytes) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(join(fixtures, file), brotliCompressSync(bytes, { params }));
}

async function inSession({ stored = "", ...given }, work) {
  const driver = await openDriver({ ...setUp, ...given });
  try {
    const session = createSession(driver, offered.procedures, stored);
    return { result: await work(session), steps: session.steps, cookies: driver.jars };
  } finally {
    await driver.close();
  }
}

async function populate() {
  const folder = join(fixtures, "data");
  const onFolder = async (date, cookies, work) =>
    inSession({ date, cookies, newDatabase: () => ({ PARLOR_DATA_DIR: folder }) }, async (session) => {
      await session.step({ do: "newDatabase" });
      return work(session);
    });
  const { result: world, cookies: first } = await onFolder(DATES.first, {}, firstDay);
  const { cookies } = await onFolder(DATES.second, first, (session) => secondDay(session, world));
  pack(
    "folder.tar.br",
    execFileSync("tar", ["-c", "--owner=0", "--group=0", "."], { cwd: folder, maxBuffer: Infinity }),
  );
  rmSync(folder, { recursive: true });

  const stored = String(gunzipSync(readFileSync(join(fixtures, "site.parlor"))));
  const empty = tablesOf(release).filter((table) => !stored.includes(`{"table":"${table}"`));
  if (empty.length > 0) throw new Error(`The backup has no rows in ${empty.join(", ")}.`);
  return { world, cookies, stored };
}

async function record() {
  console.log("Filling a site…");
  const { world, cookies, stored } = await populate();
  const recording = { date: DATES.replay, cookies, offered, parts: {} };
  for (const { title, script, onPostgresToo } of PARTS) {
    console.log(`Recording: ${title}`);
    const { steps } = await inSession({ date: DATES.replay, cookies, stored }, (session) => script(session, world));
    recording.parts[title] = { onPostgresToo, steps };
  }
  const missing = unrecorded(recording);
  if (missing.length > 0) throw new Error(`Nothing uses ${missing.join(", ")}.`);
  pack(RECORDING, JSON.stringify(recording));
}

async function check() {
  const recording = readRecording(fixtures);
  for (const [title, { steps }] of Object.entries(recording.parts)) {
    console.log(`Replaying ${steps.length} steps on the release: ${title}`);
    const failed = await replay(recording, steps, setUp);
    if (failed.length > 0) throw new Error(`These answers vary, and need a mask: ${JSON.stringify(failed, null, 2)}`);
  }
}

mkdirSync(fixtures);
try {
  await record();
  await check();
  console.log(`Wrote ${fixtures}`);
} catch (error) {
  rmSync(fixtures, { recursive: true });
  throw error;
}
