import { expect, test } from "vitest";
import { contest } from "@/bench/sudoku-contest";
import { envAt, optionsOf, startOf, stepOf } from "@/test/play";
import { seedOf } from "@/test/seeds";
import { CHAINS, EASY } from "@/test/sudoku";
import { BOT_LEVELS } from "../../contract";
import { enginesOf } from "../../engines";
import { draws } from "../../random";
import { sudokuRace } from "../race/mode";
import { sudokuTurns } from "../turns/mode";
import { raceBot } from "./race";
import { turnsBot } from "./turns";

function play(mode, options, bots, number) {
  const seed = seedOf(number);
  return contest(mode, enginesOf(mode.id).deal(optionsOf(mode, options), envAt(0, seed)), bots, seed).placings;
}

const turnOf = (level, now = 0) => ({ seat: 0, level, now, random: draws(seedOf(1), "bot", 0) });
const seen = (mode, state) => mode.view(state, { seats: [0], paused: false });

test.each([sudokuTurns, sudokuRace].map((mode) => [mode.id, mode]))(
  "in %s the expert beats the novice from the second seat",
  (_, mode) => {
    const wins = Array.from({ length: 20 }, (_, number) => play(mode, {}, ["novice", "expert"], number)[1].won);
    expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(16);
  },
);

test("on a puzzle that needs chains the expert reasons, and the others have to guess", () => {
  const [novice, regular, expert] = play(sudokuRace, { puzzle: CHAINS, minutes: 180 }, BOT_LEVELS, 1).map(
    ({ figures }) => figures,
  );
  expect(expert).toMatchObject({ solved: 1, mistakes: 0 });
  expect(novice.mistakes + regular.mistakes).toBeGreaterThan(0);
});

test("bots race at a human pace, the stronger the faster", () => {
  const times = play(sudokuRace, { puzzle: EASY }, BOT_LEVELS, 1).map(({ figures }) => figures.pacedMs ?? Infinity);
  expect(times).toEqual(times.toSorted((a, b) => b - a));
  expect(times[2]).toBeGreaterThan(60_000);
});

test("a racing bot waits out its lock-out", () => {
  const state = startOf(sudokuRace, { puzzle: EASY }, 2);
  const wrong = [3, 5, 6, 9].find(
    (digit) =>
      digit !== state.solution[0] &&
      sudokuRace.apply(state, { type: "act", seat: 0, action: { cell: 0, digit } }, envAt(0)).ok,
  );
  const locked = stepOf(sudokuRace, state, { type: "act", seat: 0, action: { cell: 0, digit: wrong } }).state;
  expect(raceBot(seen(sudokuRace, locked), turnOf("expert")).afterMs).toBeGreaterThan(10_000);
});

test.each(BOT_LEVELS)("the %s never runs out of time in turns", (level) => {
  const view = seen(sudokuTurns, startOf(sudokuTurns, { puzzle: CHAINS, turnSeconds: 5 }, 2));
  expect(turnsBot(view, turnOf(level)).afterMs).toBeLessThanOrEqual(3000);
});
