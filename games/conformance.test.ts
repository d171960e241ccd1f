import { describe, expect, test } from "vitest";
import { conforms } from "../test/conformance";
import { PROBES } from "../test/probes";
import { OVERALL } from "./leaderboards";
import { MODES } from "./registry";

describe.each(MODES.map((mode) => [mode.id, mode]))("%s", (id, mode) => conforms(mode, PROBES[id]));

test("no two modes share a ranking board", () => {
  const ids = [OVERALL, ...MODES.flatMap(({ boards }) => boards)].map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
});
