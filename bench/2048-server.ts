/** What a hint, a review and a move cost the server: the real routers, worker pool and embedded database. Needs a build. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { users } from "../db/schema";
import { rateSlides } from "../games/2048/engine/rate";
import type { Game } from "../games/2048/game";
import { LEVEL_IDS, rulesTitle, SPAWN_IDS, type Rules } from "../games/2048/levels";
import { planReview } from "../games/2048/review";
import type { SoloView } from "../games/2048/solo";
import { english } from "../messages/english";
import { readSettings } from "../server/base/settings";
import { createRuntime } from "../server/main";
import { appRouter } from "../server/routers/app";
import { engineGame } from "./2048-play";
import { percentile } from "./figures";

/** Enough to keep a game alive, and no more. */
const EFFORT = 3000;
const HINTS = 100;
const LONGEST_GAME = 5000;
/** The moves that are timed on each side of move 100 and of move 10,000. */
const AROUND = 75;

const folder = mkdtempSync(join(tmpdir(), "parlor-bench-"));
const runtime = await createRuntime(readSettings({ PARLOR_DATA_DIR: folder, PARLOR_RATE_LIMITS: "off" }));
const [{ id: userId, name }] = await runtime.db
  .insert(users)
  .values({ name: "bench", nameKey: "bench", kind: "member" })
  .returning();
const player = { id: userId, name, guest: false, admin: false, signInId: "" };
const { match } = appRouter.createCaller({ runtime, player, address: "127.0.0.1" });

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

function positionsOf(rules: Rules): Game[] {
  const positions = [];
  for (const game of engineGame(rules, 1, EFFORT)) if (positions.push(game) > LONGEST_GAME) break;
  return positions;
}

async function timeHints(rules: Rules): Promise<void> {
  const positions = positionsOf(rules);
  const times: number[] = [];
  for (let hint = 0; hint < HINTS; hint++) {
    const { cells, score } = positions[Math.floor((hint * (positions.length - 1)) / HINTS)];
    const { id } = await match.start({ mode: "2048-solo", options: { ...rules, from: { cells, score } } });
    times.push(await timed(() => match.advise({ id, request: { type: "hint" } })));
  }
  const [median, most, slowest] = [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(1));
  console.log(
    `Hint on ${english.phrase(rulesTitle(rules))}: median ${median} ms, 95% within ${most} ms, slowest ${slowest} ms`,
  );
}

/** The longest review: as many positions as are ever examined, on the largest board, a piece at a time. */
async function timeReview(): Promise<void> {
  const line = positionsOf({ level: "easy", spawn: "twos" }).map(({ cells, score }, index) => {
    const [{ direction }] = rateSlides(cells, "twos", 1);
    return { cells, score, played: direction, move: index + 1 };
  });
  const pieces = planReview("twos", line);
  const ms = await timed(async () => {
    for (const piece of pieces) await runtime.pool.run("examine", { mode: "2048-solo", piece }, 0);
  });
  const count = pieces.reduce((sum, { positions }) => sum + positions.length, 0);
  console.log(`Review of ${count} positions on 5×5: ${(ms / 1000).toFixed(1)} s`);
}

/** A new 5×5 game, as a function that makes its next move and tells how long the server took. */
async function mover(practice: boolean): Promise<() => Promise<number>> {
  const { id } = await match.start({ mode: "2048-solo", options: { level: "easy", practice } });
  return async () => {
    const { cells, moves } = (await match.get({ id })).view as SoloView;
    const [{ direction }] = rateSlides(cells, "twos", EFFORT);
    return timed(() => match.act({ id, seat: 0, seq: moves + 1, action: { type: "slide", direction } }));
  };
}

/** A young game and an old one move by turns, so that both meet the same machine and the same database. */
async function timeMoves(practice: boolean): Promise<void> {
  const old = await mover(practice);
  for (let move = 0; move < 10_000 - AROUND; move++) await old();
  const young = await mover(practice);
  for (let move = 0; move < 100 - AROUND; move++) await young();
  const times: number[][] = [[], []];
  for (let move = 0; move < 2 * AROUND; move++) {
    times[0].push(await young());
    times[1].push(await old());
  }
  const [early, late] = times.map((taken) => percentile(taken, 0.5));
  const figures = `${early.toFixed(2)} ms at move 100, ${late.toFixed(2)} ms at move 10,000: ${(late / early).toFixed(2)}×`;
  console.log(`Median move of a ${practice ? "practice" : "ranked"} game: ${figures}`);
}

try {
  for (const level of LEVEL_IDS) for (const spawn of SPAWN_IDS) await timeHints({ level, spawn });
  await timeReview();
  for (const practice of [false, true]) await timeMoves(practice);
} finally {
  await runtime.close();
  rmSync(folder, { recursive: true });
}
