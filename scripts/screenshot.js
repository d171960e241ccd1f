// Makes the README's picture: a game of each kind, really in play on a phone.
import "./build.js";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "./steps/run.js";

const { seat, startDemo } = await import("./steps/demo.js");

const PHONE = { viewport: { width: 380, height: 660 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };

/** @typedef {{ activeSeats: number[], seats: { lastSeq: number }[], view: { cells: number[] } }} Match */

const demo = await startDemo();
const players = await Promise.all(["Sample Fox", "Sample Owl", "Sample Hare"].map((name) => demo.visit(name, PHONE)));

/**
 * @param {number} seats
 * @param {string} mode
 * @param {number} moves
 * @param {(match: Match, move: number) => object} actionAt
 * @returns {Promise<string>} the first seat's screen after that many moves, as an image's address
 */
async function shoot(seats, mode, moves, actionAt) {
  const seated = players.slice(0, seats);
  const id = await seat(seated, mode);
  for (let move = 0; move < moves; move++) {
    /** @type {Match} */
    const match = await seated[0].query("match.get", { id });
    const turn = match.activeSeats.at(0);
    if (turn === undefined) break;
    await seated[turn].mutate("match.act", {
      id,
      seat: turn,
      seq: match.seats[turn].lastSeq + 1,
      action: actionAt(match, move),
    });
  }
  const { page } = seated[0];
  await page.goto(`/matches/${id}`, { waitUntil: "networkidle" });
  return `data:image/png;base64,${(await page.screenshot()).toString("base64")}`;
}

/**
 * @param {Match} match
 * @param {number} move
 * @returns {object}
 */
function rightDigit({ view: { cells } }, move) {
  const solved = execFileSync(process.execPath, [join(root, "bin", "parlor.js"), "sudoku", "solve", "--json"], {
    input: cells.join(""),
  });
  const empty = cells.flatMap((digit, cell) => (digit === 0 ? [cell] : []));
  const cell = empty[(move * 17) % empty.length];
  return { type: "place", cell, digit: Number(JSON.parse(String(solved)).solution[cell]) };
}

const images = [
  await shoot(2, "sudoku-turns", 16, rightDigit),
  await shoot(1, "2048-solo", 130, (_, move) => ({
    type: "slide",
    direction: ["left", "down", "right", "down"][move % 4],
  })),
  await shoot(3, "snakes", 18, () => ({ type: "roll" })),
];
const { page } = await demo.visit(null, { viewport: { width: 1220, height: 700 }, deviceScaleFactor: 1.5 });
await page.setContent(
  `<body style="margin:0;display:flex;gap:20px;padding:20px;background:#2b2219">${images.map((image) => `<img width=380 style="border-radius:14px" src="${image}">`).join("")}`,
);
await page.screenshot({ path: join(root, "docs", "screenshot.png") });
await demo.stop();
console.log("Wrote docs/screenshot.png");
