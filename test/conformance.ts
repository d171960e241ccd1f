import fc from "fast-check";
import { expect, test } from "vitest";
import { BOT_LEVELS } from "../games/contract";
import { draws, pick } from "../games/random";
import { envAt, startOf, stepOf } from "./play";
import { seedOf } from "./seeds";

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Random play by anyone, in turn or not, and then timeouts and forfeits. */
export function playOut(mode, probe, number, moves) {
  const seed = seedOf(number);
  const random = draws(seed, "test", 0);
  const seats = mode.seats.min + random.below(mode.seats.max - mode.seats.min + 1);
  const options = pick(probe.options, random);
  const first = frozen(startOf(mode, options, seats, seed));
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
  return { seed, options, seats, first, steps, last: state };
}

/**
 * The tests that every mode must pass. Its probe has `options` to try, a `move` to try, and `otherSecrets`, a state that
 * differs only in what `seats` must not know. A view that is the same for both cannot hold the secret.
 */
export function conforms(mode, probe) {
  // Dealing is the slow part, so every property is held against the same games.
  let games;
  function holds(property) {
    games ??= fc
      .sample(fc.tuple(fc.nat(), fc.integer({ min: 0, max: 500 })), { seed: 2048, numRuns: 20 })
      .map((given) => playOut(mode, probe, ...given));
    games.forEach(property);
  }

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
          expect(JSON.stringify(mode.view(probe.otherSecrets(state, viewer.seats), viewer))).toBe(
            JSON.stringify(mode.view(state, viewer)),
          );
          if (state.solution) expect(seen).not.toContain(state.solution.join());
        }
      }
    }));

  test.runIf(mode.bot)("a bot's move is one that the rules take", () =>
    holds(({ seed, steps }) => {
      const { state, now } = steps[steps.length >> 1];
      for (const seat of mode.activeSeats(state).slice(0, 1)) {
        const random = draws(seed, "bot", 0);
        const turn = { seat, level: pick(BOT_LEVELS, random), now, random };
        const { action, afterMs } = mode.bot(mode.view(state, { seats: [seat], paused: false }), turn);
        const input = { type: "act", seat, action: mode.action.parse(action) };
        expect(mode.apply(state, input, envAt(now + Math.round(afterMs), seed))).toMatchObject({ ok: true });
      }
    }),
  );
}
