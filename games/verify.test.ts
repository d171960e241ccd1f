import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { english } from "@/messages/english";
import { playOut } from "../test/conformance";
import { optionsOf } from "../test/play";
import { PROBES } from "../test/probes";
import { seedOf } from "../test/seeds";
import { enginesOf } from "./engines";
import { EXPORT_FORMAT } from "./export";
import { seedHash } from "./random";
import { modeOf, MODES } from "./registry";
import { verify } from "./verify";

/** A match of random play as the site would export it, with the options as it would have stored them. */
function exported(id, number = 3, probe = PROBES[id]) {
  const mode = modeOf(id);
  const { seed, options, seats, first, steps, last } = playOut({ mode, engines: enginesOf(id), probe }, number, 30);
  const standings = mode.standings(last);
  const results = mode.outcome(last).placings.map(({ place, won }, seat) => ({
    place,
    won,
    score: standings[seat].score,
    usedMs: standings[seat].usedMs,
  }));
  return JSON.parse(
    JSON.stringify({
      ...EXPORT_FORMAT,
      id: "match",
      mode: id,
      rulesVersion: mode.rulesVersion,
      dealVersion: mode.dealVersion ?? 1,
      options: optionsOf(mode, options),
      startedAt: "2027-01-01T00:00:00.000Z",
      seats: Array(seats).fill({ name: "Player" }),
      seed,
      seedHash: seedHash(seed),
      start: first,
      log: steps.map(({ now, input, events }, index) => ({ version: index + 1, at: now, input, events })),
      outcome: { reason: "played", results },
    }),
  );
}

test.each(MODES.map(({ id }) => id))("an honest match of %s verifies, with each of its options", (id) => {
  for (const options of PROBES[id].options) {
    const file = exported(id, 3, { ...PROBES[id], options: [options] });
    expect(verify(file)).toEqual({
      ok: true,
      value: { steps: file.log.length, seedHash: file.seedHash, dealChecked: true },
    });
  }
});

const classic = { ...PROBES.snakes, options: [{}] };
const firstWith = ({ log }, type) => log.find(({ events }) => events[0]?.type === type);
const otherSeed = seedOf(99);

test.each([
  [
    "a roll",
    "snakes",
    (file) => (firstWith(file, "rolled").events[0].roll = 7),
    /^Step \d+ fails: events\.0\.roll is 7 in the file, but \d in the replay\.$/,
  ],
  [
    "a new tile",
    "2048-solo",
    (file) => (firstWith(file, "slid").events[0].value = 1024),
    /^Step \d+ fails: events\.0\.value is 1024/,
  ],
  [
    "a starting tile",
    "2048-solo",
    (file) => (file.start.cells[0] = 1024),
    /^Step 0, the deal, fails: start\.cells\.0 is 1024/,
  ],
  [
    "a score",
    "2048-solo",
    (file) => (file.outcome.results[0].score = 99_999),
    /^The result, after step \d+, fails: outcome\.results\.0\.score is 99999/,
  ],
  [
    "the winner",
    "snakes",
    ({ outcome }) => outcome.results.forEach((result) => (result.won = !result.won)),
    /results\.0\.won/,
  ],
  ["the seed", "snakes", (file) => (file.seed = otherSeed), /not the one whose hash/],
  [
    "the seed and its hash",
    "snakes",
    (file) => Object.assign(file, { seed: otherSeed, seedHash: seedHash(otherSeed) }),
    /^Step \d+ fails/,
  ],
  ["a step left out", "snakes", ({ log }) => log.shift(), /^Step 1 fails: it is numbered 2/],
  ["the end left out", "snakes", ({ log }) => log.pop(), /the match is not over/],
  ["a step after the end", "snakes", ({ log }) => log.push({ ...log.at(-1), version: log.length + 1 }), /already over/],
  [
    "a closure, with play after it",
    "snakes",
    (file) => {
      const closure = { at: 0, input: { type: "close", reason: "expired" }, events: [] };
      file.log = [closure, ...file.log].map((row, index) => ({ ...row, version: index + 1 }));
    },
    /^Step 2 fails: the match was already over/,
  ],
  [
    "a closure, passed off as a match played out",
    "snakes",
    (file) => {
      file.log = [{ version: 1, at: 0, input: { type: "close", reason: "played" }, events: [] }];
      file.outcome.results = [];
    },
    /^The file is damaged at log\.0\.input\.reason/,
  ],
  [
    "an early timeout",
    "snakes",
    ({ log }) => (log[0] = { ...log[0], at: 5, input: { type: "timeout" } }),
    /no time limit ran out/,
  ],
  [
    "a seat that is not there",
    "snakes",
    ({ log }) => (log[0].input = { type: "forfeit", seat: 9 }),
    /seat 9 was not playing/,
  ],
  ["the format's version", "snakes", (file) => (file.version = 2), /needs a newer Parlor/],
  ["the rules' version", "snakes", (file) => file.rulesVersion++, /rules that this Parlor does not have/],
  ["the mode", "snakes", (file) => (file.mode = "chess"), /^This Parlor has no mode "chess"\.$/],
  [
    "a list of events",
    "snakes",
    ({ log }) => (log[0].events = []),
    /^Step 1 fails: events\.0 is nothing in the file, but an object in the replay\.$/,
  ],
  ["a field's type", "snakes", ({ log }) => (log[1].at = "soon"), /^The file is damaged at log\.1\.at/],
])("a change to %s fails, and is named", (_, id, tamper, message) => {
  const file = exported(id, 3, id === "snakes" ? classic : PROBES[id]);
  tamper(file);
  expect(english.phrase(verify(file).refusal.phrase)).toMatch(message);
});

test("a match still verifies after its mode's rules version has been raised", () => {
  const file = exported("snakes", 3, classic);
  const mode = modeOf("snakes");
  mode.rulesVersion++;
  onTestFinished(() => void mode.rulesVersion--);
  expect(verify(file).ok).toBe(true);
});

test("any value in any field is refused or harmless, and never thrown at", () => {
  const file = exported("snakes", 3, classic);
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(file)), fc.jsonValue(), (field, value) => {
      const result = verify({ ...file, [field]: value });
      if (["seed", "seedHash", "start", "log", "outcome"].includes(field)) expect(result.ok).toBe(false);
    }),
    { seed: 7, numRuns: 300 },
  );
});
