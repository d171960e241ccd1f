import { parse } from "node:path";
import { reportOf, type Report } from "@/games/snakes/analysis/report";
import { MOST_BYTES, readBoards } from "@/games/snakes/files/read";
import type { Overshoot } from "@/games/snakes/house";
import { readText } from "./input";
import { print, progressLine } from "./output";

export interface Flags {
  overshoot?: Overshoot;
  json?: boolean;
}

function inWords(report: Report): string {
  const jumps = Object.entries(report.jumps).map(([from, to]) => `${from}→${to}`);
  const rows = [
    ["Jumps", jumps.join(", ") || "none"],
    ["Expected rolls", report.expectedRolls],
    ["Fewest rolls", report.fewestRolls],
    ["Likeliest rolls", report.likeliestRolls],
    ["Median rolls", report.medianRolls],
    ...Object.entries(report.firstPlayerWins).map(([players, chance]) => [
      `First of ${players} wins`,
      `${(chance * 100).toFixed(4)}%`,
    ]),
  ];
  const title = `${report.name}: ${report.size} squares, overshoot ${report.overshoot}`;
  return [title, ...rows.map(([label, value]) => `  ${String(label).padEnd(17)}${value}`)].join("\n");
}

export async function analyzeBoards(file: string | undefined, flags: Flags): Promise<void> {
  const read = readBoards(await readText(file, MOST_BYTES));
  if (!read.ok) throw new Error(read.refusal.message);
  const unnamed = file === undefined || file === "-" ? "board" : parse(file).name;
  const progress = progressLine();
  for (const [index, { name = unnamed, board, overshoot = "stay" }] of read.value.entries()) {
    progress.show(`Board ${index + 1} of ${read.value.length}`);
    const report = reportOf(name, board, flags.overshoot ?? overshoot);
    progress.clear();
    if (!report.ok) throw new Error(`${read.value.length > 1 ? `Board ${index + 1}: ` : ""}${report.refusal.message}`);
    await print(flags.json ? JSON.stringify(report.value) : inWords(report.value));
  }
}
