import { describe, expect, test } from "vitest";
import { conforms } from "../test/conformance";
import { PROBES } from "../test/probes";
import { ENGINES, enginesOf } from "./engines";
import { FACTS } from "./facts";
import { OVERALL } from "./leaderboards";
import { MODES } from "./registry";

describe.each(MODES.map((mode) => [mode.id, mode]))("%s", (id, mode) =>
  conforms({ mode, engines: enginesOf(id), probe: PROBES[id] }),
);

test("the facts, the rules and the engines list the same modes", () => {
  expect(MODES).toMatchObject(FACTS);
  expect(Object.keys(ENGINES).sort()).toEqual(FACTS.map(({ id }) => id).sort());
});

test("no two modes share a leaderboard", () => {
  const ids = [OVERALL, ...FACTS.flatMap(({ leaderboards }) => leaderboards)].map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
});
