import { expect, test } from "vitest";
import { english } from "@/messages/english";
import { optionsFault, optionsOf } from "@/test/play";
import { EASY } from "@/test/sudoku";
import { findLeaderboard } from "./leaderboards";
import { modeOf } from "./registry";

test.each([
  ["sudoku-solo", { puzzle: EASY }, "Easy, imported"],
  ["sudoku-race", { level: "hard" }, "Hard · 40 min"],
  ["sudoku-turns", { level: "medium", strictTurns: true }, "Medium · 60 s a turn · strict turns"],
  ["sudoku-turns", { level: "diabolical" }, "Diabolical · 3 min a turn"],
  ["sudoku-turns", { turnSeconds: 1001 }, "Easy · 1001 s a turn"],
  ["sudoku-turns", { turnSeconds: 86_400 }, "Easy · 1 day a turn"],
  ["sudoku-turns", { turnSeconds: 3 * 86_400 }, "Easy · 3 days a turn"],
  ["2048-solo", { spawn: "classic", practice: true }, "Medium 4×4, classic · practice"],
  ["2048-solo", { level: "hard", watch: true }, "Hard 3×3 · the engine plays"],
  ["2048-race", { level: "easy" }, "Easy 5×5 · first to 1024 · 5 min"],
  ["2048-race", { target: null, seconds: 1001 }, "Medium 4×4 · highest score · 1001 s"],
  ["snakes", { turnSeconds: null }, "Classic · no turn limit"],
  ["snakes", { board: { size: 30, name: "{Mine}" } }, "{Mine}, 30 squares · 30 s a turn"],
  [
    "snakes",
    { board: { size: 30 }, rules: { overshoot: "win", twoDice: true } },
    "Custom, 30 squares · Overshoot wins · Two dice · 30 s a turn",
  ],
])("%s with %j is summed up as %s", (id, options, summary) => {
  const mode = modeOf(id);
  expect(english.summary(mode.describe(optionsOf(mode, options)))).toBe(summary);
});

test.each([
  ["overall", "All games"],
  ["2048-classic", "All levels, classic"],
  ["sudoku-solo-hard", "Best times: Hard"],
  ["snakes-starter", "Fewest moves on Starter"],
  ["daily:2048-solo:medium:2027-01-01", "Daily: Medium 4×4"],
])("the leaderboard %s is called %s", (id, title) => expect(english.phrase(findLeaderboard(id).title)).toBe(title));

test("a house rule that needs another says so", () => {
  expect(optionsFault(modeOf("snakes"), { rules: { threeSixes: true } })).toBe(
    "Three sixes lose the turn only if a six rolls again.",
  );
});
