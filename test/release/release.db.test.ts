import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { freshDatabase, onPostgres } from "../database";
import { isCorrection } from "./corrections";
import { readRecording, replay, unrecorded } from "./replay";

/* Every release's recorded requests get the recorded answers: a later version may add fields, and change none. */

const folder = fileURLToPath(new URL("../fixtures/", import.meta.url));

describe.each(readdirSync(folder).filter((name) => name.startsWith("release-")))("%s", (release) => {
  const fixtures = folder + release;
  const recording = readRecording(fixtures);

  test("the recording uses every procedure, command, flag, setting and route of the release", () => {
    expect(unrecorded(recording)).toEqual([]);
    const everything = Object.values(recording.offered).flatMap((list) => Object.keys(list));
    expect(unrecorded({ ...recording, parts: {} })).toHaveLength(everything.length);
  });

  const parts = Object.entries(recording.parts).filter(([, { onPostgresToo }]) => onPostgresToo || !onPostgres);

  test.each(parts)("%s", async (_, { steps }) => {
    const failed = await replay(recording, steps, { fixtures, newDatabase: freshDatabase });
    expect(failed.filter((failure) => !isCorrection(release, failure))).toEqual([]);
  });
});
