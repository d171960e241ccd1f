import { expect, test } from "vitest";
import { envAt, optionsFault, optionsOf, startOf, stepOf } from "@/test/play";
import { CHAINS, EASY, FULL, without } from "@/test/sudoku";
import { BLANK, gridOf } from "../grid";
import { sudokuModes } from "../modes";
import { sudokuSolo as mode } from "./mode";

const start = (showMistakes = false) => startOf(mode, { puzzle: without([0, 1]).join(""), showMistakes }, 1);
const act = (state, action, now = 0) => stepOf(mode, state, { type: "act", seat: 0, action }, envAt(now)).state;
const place = (state, cell, digit = FULL[cell], now = 0) => act(state, { type: "place", cell, digit }, now);
const seen = (state, paused = false) => mode.view(state, { seats: [0], paused });

test("any digit can be written, changed and erased, but no given", () => {
  const written = place(place(start(), 0, 9), 0, 2);
  expect(seen(written).cells[0]).toBe(2);
  expect(seen(act(written, { type: "erase", cell: 0 })).cells[0]).toBe(0);
  expect(mode.apply(written, { type: "act", seat: 0, action: { type: "erase", cell: 2 } }, envAt(0)).refusal.code).toBe(
    "cell-given",
  );
});

test("a full board with a mistake goes on, and nothing tells which digit it is", () => {
  const full = place(place(start(), 0, 2), 1);
  expect([mode.outcome(full), seen(full).mistakes, mode.standings(full)[0].score]).toEqual([null, [], 2]);
  expect(mode.outcome(place(full, 0, 1, 83_000)).placings).toEqual([
    {
      place: 1,
      won: true,
      entries: [{ board: "sudoku-solo-easy", value: 83_000, tiebreak: 0 }],
      figures: { digits: 2, mistakes: 1, solved: 1, pacedDigits: 2, pacedMs: 83_000 },
    },
  ]);
});

test("each mistake that was shown adds 30 s, once", () => {
  const shown = act(place(start(), 0, 2), { type: "show-mistakes", show: true });
  expect(seen(shown).mistakes).toEqual([0]);
  const again = place(place(shown, 0, 3), 0, 2);
  expect(mode.outcome(place(place(again, 0), 1, 2, 5000)).placings[0].entries[0].value).toBe(65_000);
});

test("the final time stands", () => {
  expect(mode.standings(place(place(start(), 0), 1, 2, 5000))).toMatchObject([{ usedMs: 5000, runningSince: null }]);
});

test("giving up enters no time", () => {
  expect(mode.outcome(stepOf(mode, start(), { type: "forfeit", seat: 0 }).state).placings).toMatchObject([
    { won: false, entries: [] },
  ]);
});

test("a pause hides the board, and gives no hint", () => {
  const paused = seen(place(start(true), 0, 2), true);
  expect(paused).toMatchObject({ givens: BLANK, cells: BLANK, mistakes: [] });
  expect([mode.hint.refusal(paused)?.code, mode.hint.refusal(seen(start()))]).toEqual(["no-hint", null]);
});

test.each(sudokuModes.map((any) => [any.id, any]))(
  "%s deals an imported puzzle, at its own level and unranked",
  (_, any) => {
    const options = optionsOf(any, { level: "easy", puzzle: CHAINS.replaceAll("0", ".") });
    expect(options).toMatchObject({ level: "diabolical", puzzle: CHAINS });
    expect(optionsOf(any, options)).toEqual(options);
    expect([any.unranked(options), any.unranked(optionsOf(any, {}))]).toEqual(["imported", null]);
    expect(any.view(startOf(any, options, any.seats.min), { seats: [0], paused: false }).cells).toEqual(gridOf(CHAINS));
  },
);

test.each([
  [EASY.slice(1), "80 cells"],
  ["0".repeat(81), "several solutions"],
  [`${EASY}\n${CHAINS}`, "2 puzzles"],
  ["hello", "No puzzle"],
])("the puzzle %j is refused: %s", (puzzle, message) => {
  expect(optionsFault(mode, { puzzle })).toContain(message);
});
