import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { envAt, startOf, stepOf } from "../test/play";
import { probes2048 } from "../test/probes/2048";
import { snakesProbes } from "../test/probes/snakes";
import { sudokuProbes } from "../test/probes/sudoku";
import { seedOf } from "../test/seeds";
import { draws, pick } from "./random";
import { MODES } from "./registry";

/**
 * For each mode: `options` to try, a `move` to try, and `otherSecrets`, a state that differs only in what `seats` must
 * not know. A view that is the same for both cannot hold the secret.
 */
const PROBES = { ...sudokuProbes, ...probes2048, ...snakesProbes };

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Random play by anyone, in turn or not, and then timeouts and forfeits. */
function playOut(mode, number, moves) {
  const probe = PROBES[mode.id];
  const seed = seedOf(number);
  const random = draws(seed, "test", 0);
  const seats = mode.seats.min + random.below(mode.seats.max - mode.seats.min + 1);
  const first = frozen(startOf(mode, pick(probe.options, random), seats, seed));
  const steps = [];
  let [state, now] = [first, 0];
  for (let turn = 0; mode.outcome(state) === null; turn++) {
    expect(turn).toBeLessThan(moves + 500);
    const deadline = mode.deadline(state);
    const seat = pick(
      mode.standings(state).flatMap(({ out }, index) => (out ? [] : [index])),
      random,
    );
    const leaving = turn >= moves || random.below(40) === 0;
    const later = now + random.below(2000);
    const timesOut = deadline !== null && (later >= deadline || (leaving && random.below(3) > 0));
    now = timesOut ? deadline : later;
    const move = () => ({ type: "act", seat, action: mode.action.parse(probe.move(state, random, seat)) });
    const input = timesOut ? { type: "timeout" } : turn >= moves ? { type: "forfeit", seat } : move();
    const result = mode.apply(state, frozen(input), envAt(now, seed));
    if (!result.ok) {
      expect(input.type).toBe("act");
      expect(result.refusal).toMatchObject({
        code: expect.stringMatching(/^[a-z-]+$/),
        message: expect.stringMatching(/\.$/),
      });
      continue;
    }
    state = frozen(result.value.state);
    steps.push({ input, now, ...result.value });
  }
  return { seed, seats, first, steps, last: state };
}

describe.each(MODES.map((mode) => [mode.id, mode]))("%s", (id, mode) => {
  const holds = (property) =>
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 0, max: 500 }), (number, moves) =>
        property(playOut(mode, number, moves)),
      ),
      { seed: 2048, numRuns: 20 },
    );

  test("play always reaches an outcome that places every seat", () =>
    holds(({ seats, last }) => {
      const { placings } = mode.outcome(last);
      expect(placings).toHaveLength(seats);
      for (const { place, entries } of placings) {
        expect(place).toBe(1 + placings.filter((other) => other.place < place).length);
        for (const { board } of entries) expect(mode.boards.map((known) => known.id)).toContain(board);
      }
      expect([mode.activeSeats(last), mode.deadline(last)]).toEqual([[], null]);
      expect(mode.standings(last).map(({ runningSince }) => runningSince)).toEqual(Array(seats).fill(null));
    }));

  test("a replay through JSON gives the same states and events", () =>
    holds(({ seed, first, steps }) => {
      let state = throughJson(first);
      for (const step of steps) {
        const replayed = throughJson(stepOf(mode, state, throughJson(step.input), envAt(step.now, seed)));
        expect(replayed).toStrictEqual({ state: step.state, events: step.events });
        state = replayed.state;
      }
    }));

  test("no view or event holds a secret", () =>
    holds(({ seed, steps }) => {
      for (const { state, events } of steps.slice(0, -1)) {
        for (const viewer of [[], [0]].flatMap((seats) => [false, true].map((paused) => ({ seats, paused })))) {
          const seen = JSON.stringify([mode.view(state, viewer), events.map((event) => mode.viewEvent(event, viewer))]);
          expect(seen).not.toContain(seed);
          expect(JSON.stringify(mode.view(PROBES[id].otherSecrets(state, viewer.seats), viewer))).toBe(
            JSON.stringify(mode.view(state, viewer)),
          );
          if (state.solution) expect(seen).not.toContain(state.solution.join());
        }
      }
    }));
});

test("no two modes share a ranking board", () => {
  const ids = MODES.flatMap(({ boards }) => boards.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
});
