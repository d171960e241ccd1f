import { parse } from "node:path";
import { reportOf, type Report } from "@/games/snakes/analysis/report";
import { MOST_BYTES, readBoards } from "@/games/snakes/files/read";
import { DEFAULT_RULES, houseRulesOf, type Overshoot } from "@/games/snakes/house";
import { english } from "@/messages/english";
import { readText } from "./input";
import { print, progressLine } from "./output";

export interface Flags {
  overshoot?: Overshoot;
  columns?: string[];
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
  const read = readBoards(await readText(file, MOST_BYTES), flags.columns);
  if (!read.ok) {
    const advice = read.columns ? " Give them by heading or by number, as in --columns 1,2." : "";
    throw new Error(english.phrase(read.refusal.phrase) + advice);
  }
  const unnamed = file === undefined || file === "-" ? "board" : parse(file).name;
  const progress = progressLine();
  for (const [index, { name = unnamed, board, overshoot = "stay", switches, notes = [] }] of read.value.entries()) {
    progress.show(`Board ${index + 1} of ${read.value.length}`);
    const report = reportOf(name, board, flags.overshoot ?? overshoot);
    progress.clear();
    const which = read.value.length > 1 ? `Board ${index + 1}: ` : "";
    const rules = houseRulesOf({ ...DEFAULT_RULES, ...switches })
      .map(english.phrase)
      .join(", ");
    for (const note of notes) console.error(`parlor: ${which}${english.phrase(note)}`);
    if (rules) console.error(`parlor: ${which}The figures leave out the file's house rules: ${rules}.`);
    if (!report.ok) throw new Error(which + english.phrase(report.refusal.phrase));
    await print(flags.json ? JSON.stringify(report.value) : inWords(report.value));
  }
}
