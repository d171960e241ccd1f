import { expect, test } from "vitest";
import { envAt, optionsFault, startOf, stepOf } from "../../test/play";
import { seedOf } from "../../test/seeds";
import { BOT_LEVELS } from "../contract";
import { enginesOf } from "../engines";
import { draws } from "../random";
import { race2048 as mode } from "./race";

const engines = enginesOf(mode.id);

const ROOMY = [2, 2, 0, 0, 0, 0, 0, 0, 0];
const LAST_MOVE = [8, 8, 4, 4, 8, 16, 8, 16, 32];
const ARRIVING = [64, 64, 0, 0, 0, 0, 0, 0, 0];
const ARRIVING_LAST = [64, 64, 4, 4, 8, 16, 8, 16, 32];

/** A race to 128 on 3×3, with each racer's board and score. */
function race(racers, options = {}) {
  const start = startOf(mode, { level: "hard", ...options }, racers.length);
  return { ...start, racers: racers.map(([cells, score]) => ({ cells, score, moves: 0, outAt: null })) };
}

const slide = (seat, direction = "left") => ({ type: "act", seat, action: { type: "slide", direction } });
const forfeit = (seat) => ({ type: "forfeit", seat });
const TIMEOUT = { type: "timeout" };
const after = (state, inputs) => inputs.reduce((before, input) => stepOf(mode, before, input).state, state);

test("the same keys give every racer the same game, whoever is ahead", () => {
  const keys = Array(10).fill(["left", "down", "right", "up"]).flat();
  const inputs = [0, 1].flatMap((seat) => keys.map((direction) => slide(seat, direction)));
  const { racers } = after(startOf(mode, { spawn: "classic" }, 2), inputs);
  expect(racers[0].moves).toBeGreaterThan(30);
  expect(racers[1]).toEqual(racers[0]);
});

// prettier-ignore
test.each([
  { racers: [[ROOMY, 900], [ARRIVING, 0], [ROOMY, 950]], inputs: [slide(1)], places: [3, 1, 2], why: "the target beats any score" },
  { racers: [[ROOMY, 900], [ARRIVING_LAST, 0]], inputs: [slide(1)], places: [2, 1], why: "the target made by the last possible move wins" },
  { racers: [[ROOMY, 8], [ROOMY, 20], [ROOMY, 8]], inputs: [TIMEOUT], places: [2, 1, 2], why: "when time is up the score decides, and equals share" },
  { racers: [[LAST_MOVE, 100], [ROOMY, 0]], inputs: [slide(0), TIMEOUT], places: [1, 2], why: "a full board keeps its score" },
  { racers: [[LAST_MOVE, 100], [ROOMY, 112]], inputs: [slide(0), slide(1)], places: undefined, why: "the last racer plays on while not ahead" },
  { racers: [[LAST_MOVE, 100], [ROOMY, 116]], inputs: [slide(0), slide(1)], places: [2, 1], why: "the last racer wins on getting ahead" },
  { racers: [[LAST_MOVE, 0], [LAST_MOVE, 0]], inputs: [slide(0), slide(1)], places: [1, 1], why: "it ends when every board is full" },
  { racers: [[ROOMY, 90], [ROOMY, 0], [ROOMY, 50]], inputs: [forfeit(0)], places: undefined, why: "the rest play on after a forfeit" },
  { racers: [[ROOMY, 90], [ROOMY, 0], [ROOMY, 50]], inputs: [forfeit(0), forfeit(2)], places: [3, 1, 2], why: "a forfeit takes the last free place" },
])("$why", ({ racers, inputs, places }) => {
  expect(mode.outcome(after(race(racers), inputs))?.placings.map(({ place }) => place)).toEqual(places);
});

test("a tie of the whole field is nobody's win", () => {
  const { placings } = mode.outcome(
    after(
      race([
        [ROOMY, 8],
        [ROOMY, 8],
      ]),
      [TIMEOUT],
    ),
  );
  expect(placings.map(({ won }) => won)).toEqual([false, false]);
});

const PAIR = [
  [ARRIVING, 0],
  [ROOMY, 0],
];

test("with no target, no tile ends the race", () => {
  expect(mode.outcome(after(race(PAIR, { target: null }), [slide(0)]))).toBeNull();
});

test("a target that the board cannot make is refused", () => {
  expect(optionsFault(mode, { level: "hard", target: 1024 })).toBe(
    "The target on Hard 3×3 must be one of 64, 128, 256, 512.",
  );
});

test("until the end, others learn only scores and highest tiles", () => {
  const { state, events } = stepOf(mode, race(PAIR, { target: 256 }), slide(0));
  for (const seats of [[], [1]]) {
    const viewer = { seats, paused: false };
    expect(mode.view(state, viewer).racers[0]).toEqual({ score: 128, highest: 128, cells: null });
    expect(events.map((event) => mode.viewEvent(event, viewer))).toEqual([null, { type: "made", seat: 0, tile: 128 }]);
    expect(mode.view(after(state, [TIMEOUT]), viewer).racers[0].cells).toEqual(state.racers[0].cells);
  }
  const [running, waiting] = [false, true].map((paused) => mode.view(state, { seats: [0], paused }));
  expect([running.cells, running.score]).toEqual([state.racers[0].cells, 128]);
  expect([waiting.cells, waiting.racers[0].cells]).toEqual([Array(9).fill(0), null]);
});

test("a review takes one seat's moves", () => {
  const start = race(PAIR, { target: null });
  const first = stepOf(mode, start, slide(0));
  const steps = [
    { before: start, ...first },
    { before: first.state, ...stepOf(mode, first.state, slide(1, "down")) },
  ];
  expect(engines.review.plan(start, steps, 1)[0].positions).toEqual([
    { move: 1, cells: ROOMY, score: 0, played: "down" },
  ]);
});

test("each bot outscores the one below it, and moves faster", () => {
  const results = BOT_LEVELS.map((level) => {
    const total = { score: 0, ms: 0, moves: 0 };
    for (const seed of [1, 2, 3].map(seedOf)) {
      let state = startOf(mode, { level: "hard", target: null }, 3, seed);
      while (mode.activeSeats(state).includes(0)) {
        const turn = { seat: 0, level, now: 0, random: draws(seed, "bot", total.moves++) };
        const { action, afterMs } = engines.bot(mode.view(state, { seats: [0], paused: false }), turn);
        state = stepOf(mode, state, { type: "act", seat: 0, action }, envAt(0, seed)).state;
        total.ms += afterMs;
      }
      total.score += state.racers[0].score;
    }
    return { score: total.score, pace: total.ms / total.moves };
  });
  for (const stronger of [1, 2]) {
    expect(results[stronger].score).toBeGreaterThan(1.5 * results[stronger - 1].score);
    expect(results[stronger].pace).toBeLessThan(results[stronger - 1].pace);
  }
});
