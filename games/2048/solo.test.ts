import { expect, test } from "vitest";
import { english } from "@/messages/english";
import { envAt, optionsFault, startOf, stepOf } from "../../test/play";
import { seedOf } from "../../test/seeds";
import { enginesOf } from "../engines";
import { DIRECTIONS } from "./board";
import { UNDO_DEPTH } from "./levels";
import { solo2048 as mode } from "./solo";

const engines = enginesOf(mode.id);

const hard = (cells) => ({ ...startOf(mode, { level: "hard" }, 1), cells });
const slide = (state, direction) => stepOf(mode, state, { type: "act", seat: 0, action: { type: "slide", direction } });
const UNDO = { type: "act", seat: 0, action: { type: "undo" } };
const end = (state, now = 0) =>
  mode.outcome(stepOf(mode, state, { type: "forfeit", seat: 0 }, envAt(now)).state).placings[0];
const viewOf = (state) => mode.view(state, { seats: [0], paused: false });

/** Slides round and round on 5×5, where that lasts. */
function played(options, moves) {
  const steps = [{ state: startOf(mode, { level: "easy", ...options }, 1), events: [] }];
  for (let turn = 0; steps.length <= moves; turn++) {
    const step = slide(steps.at(-1).state, DIRECTIONS[[0, 2, 1, 3][turn % 4]]);
    if (step.events.length > 0) steps.push(step);
  }
  return steps;
}

test.each([
  ["easy", 25],
  ["medium", 16],
  ["hard", 9],
])("%s starts with two 2s in %i cells", (level, length) => {
  const { cells } = startOf(mode, { level }, 1);
  expect([cells.length, cells.filter(Boolean)]).toEqual([length, [2, 2]]);
});

test("a merge scores its tile, and a 2 appears", () => {
  const { state } = slide(hard([4, 4, 0, 0, 0, 0, 0, 0, 0]), "left");
  expect([state.score, state.moves, state.cells.filter(Boolean)]).toEqual([8, 1, [8, 2]]);
});

test("a slide that shifts nothing is accepted, and uses no draw and no move", () => {
  const state = hard([2, 4, 0, 0, 0, 0, 0, 0, 0]);
  const noDraws = { now: 0, random: () => expect.unreachable() };
  expect(stepOf(mode, state, { type: "act", seat: 0, action: { type: "slide", direction: "up" } }, noDraws)).toEqual({
    state,
    events: [],
  });
});

test.each([
  { cells: [8, 8, 4, 4, 8, 16, 8, 16, 32], won: false, why: "a full board with no merge ends the game" },
  { cells: [256, 256, 4, 4, 8, 16, 8, 16, 32], won: true, why: "the goal made by the last possible move is a win" },
])("$why", ({ cells, won }) => expect(mode.outcome(slide(hard(cells), "left").state).placings[0].won).toBe(won));

test("a full board with one pair goes on", () => {
  const { state } = slide(hard([8, 8, 2, 4, 8, 16, 8, 16, 32]), "left");
  expect([state.cells.includes(0), mode.outcome(state)]).toEqual([false, null]);
});

test("ending early enters the score over all levels and on its own", () => {
  const played = slide(hard([4, 4, 0, 0, 0, 0, 0, 0, 0]), "left").state;
  const { state } = stepOf(mode, played, { type: "forfeit", seat: 0 }, envAt(5000));
  expect(mode.outcome(state).placings[0].entries).toEqual([
    { board: "2048", value: 8, tiebreak: 1 },
    { board: "2048-hard", value: 8, tiebreak: 1 },
  ]);
  expect(mode.standings(state)[0].usedMs).toBe(5000);
});

test.each([
  { spawn: "twos", fewest: 0, most: 0 },
  { spawn: "classic", fewest: 160, most: 240 },
])("$spawn brings $fewest to $most 4s in 2,000 tiles", ({ spawn, fewest, most }) => {
  const tiles = Array.from({ length: 1000 }, (_, seed) => startOf(mode, { spawn }, 1, seedOf(seed)).cells).flat();
  const fours = tiles.filter((value) => value === 4).length;
  expect(tiles.filter((value) => value === 2).length + fours).toBe(2000);
  expect(fours).toSatisfy((count) => count >= fewest && count <= most);
});

test("a classic game brings 4s in play too, and is ranked apart", () => {
  const steps = played({ spawn: "classic" }, 100);
  expect(new Set(steps.flatMap(({ events }) => events.map(({ value }) => value)))).toEqual(new Set([2, 4]));
  expect(end(steps.at(-1).state).entries.map(({ board }) => board)).toEqual(["2048-classic", "2048-classic-easy"]);
});

test("reaching the goal does not end the game", () => {
  const { state } = slide(hard([256, 256, 0, 0, 0, 0, 0, 0, 0]), "left");
  expect([mode.outcome(state), end(state).won]).toEqual([null, true]);
});

test("undo leads back through the last moves and no further, and the state does not grow", () => {
  const states = played({ practice: true }, 100).map(({ state }) => state);
  let state = states[100];
  expect(state.earlier).toHaveLength(UNDO_DEPTH);
  for (let back = 1; back <= UNDO_DEPTH; back++) {
    state = stepOf(mode, state, UNDO).state;
    const { cells, score, moves } = states[100 - back];
    expect(viewOf(state)).toMatchObject({ cells, score, moves, undos: UNDO_DEPTH - back });
  }
  expect(stepOf(mode, state, UNDO)).toEqual({ state, events: [] });
});

const LAST_MOVE = { type: "act", seat: 0, action: { type: "slide", direction: "left", keepOpen: true } };
const NEARLY_LOST = [8, 8, 4, 4, 8, 16, 8, 16, 32];

test("a practice game that is kept open waits with no move left, gives no hint, and can be undone", () => {
  const before = { ...hard(NEARLY_LOST), practice: true };
  const { state } = stepOf(mode, before, LAST_MOVE);
  expect(mode.outcome(state)).toBeNull();
  expect(mode.hint.refusal(viewOf(state)).code).toBe("no-move");
  expect(stepOf(mode, state, UNDO).state).toEqual(before);
});

test("a ranked game cannot be kept open", () =>
  expect(mode.outcome(stepOf(mode, hard(NEARLY_LOST), LAST_MOVE).state)).not.toBeNull());

test("a game with no move enters no table", () => expect(end(startOf(mode, {}, 1)).entries).toEqual([]));

test("a ranked game has no undo and no hint", () => {
  const { state } = played({}, 3).at(-1);
  expect(mode.unranked(engines.options.parse({}))).toBeNull();
  expect(mode.apply(state, UNDO, envAt(0)).refusal.code).toBe("not-practice");
  expect(mode.hint.refusal(viewOf(state)).code).toBe("not-practice");
});

test.each([{ practice: true }, { watch: true }, { from: { cells: [2048, ...Array(15).fill(0)], score: 9 } }])(
  "%j is unranked, gives hints, and leaves no entry and no figure",
  (options) => {
    const state = startOf(mode, options, 1);
    expect(mode.unranked(engines.options.parse(options))).toEqual(expect.any(String));
    expect(mode.hint.refusal(viewOf(state))).toBeNull();
    expect(slide(state, engines.hint(viewOf(state)).direction).events).toHaveLength(1);
    expect([end(state).entries, end(state).figures, end(state).practice]).toEqual([[], {}, true]);
  },
);

test("a position that does not fit the level is refused", () => {
  expect(optionsFault(mode, { level: "hard", from: { cells: [2, 2, 0, 0], score: 0 } })).toBe(
    "This position cannot be played. A 3×3 board has 9 cells, but this has 4.",
  );
});

test.each([
  { moves: 600, seconds: 10, suspect: "600 moves in 10 s" },
  { moves: 600, seconds: 60, suspect: undefined },
  { moves: 60, seconds: 1, suspect: undefined },
])("$moves moves in $seconds s are suspect: $suspect", ({ moves, seconds, suspect }) => {
  const placing = end({ ...startOf(mode, {}, 1), moves }, seconds * 1000);
  expect(placing.suspect && english.phrase(placing.suspect)).toBe(suspect);
});

test("a review leaves out the moves that were taken back", () => {
  const [start, first, second] = played({ practice: true }, 2);
  const steps = [
    { before: start.state, ...first },
    { before: first.state, ...second },
    { before: second.state, ...stepOf(mode, second.state, UNDO) },
  ];
  expect(engines.review.plan(start.state, steps, 0)[0].positions).toEqual([
    { move: 1, cells: start.state.cells, score: 0, played: first.events[0].direction },
  ]);
});
