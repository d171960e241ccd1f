import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { differences, fill, holds } from "./compare";
import { openDriver } from "./driver";

export const RECORDING = "recording.json.br";

/** After a few steps have gone wrong, the rest only follow from them. */
const MOST_FAILED_STEPS = 8;

/** It succeeds only after a minute's grace, which is too long to wait for. */
const ONLY_REFUSED = "match.drop";

export const readRecording = (fixtures) => JSON.parse(brotliDecompressSync(readFileSync(join(fixtures, RECORDING))));

/** Resolves to the steps whose answers have changed, each with how. */
export async function replay({ date, cookies }, steps, setUp) {
  const driver = await openDriver({ date, cookies, ...setUp });
  const failed = [];
  try {
    for (const [index, { answer, ...recorded }] of steps.entries()) {
      const step = fill(recorded, driver.names);
      const changes = await driver
        .perform(step, (actual) => holds(answer, actual, driver.names))
        .then(
          (actual) => (answer === undefined ? [] : differences(answer, actual, driver.names)),
          (error) => [String(error)],
        );
      if (changes.length > 0)
        failed.push({ step: `${index}: ${JSON.stringify(step).slice(0, 300)}`, changes: changes.slice(0, 10) });
      if (failed.length === MOST_FAILED_STEPS) break;
    }
    return failed;
  } finally {
    await driver.close();
  }
}

/** What the release offers, by its own lists, and the recording does not use with success. */
export function unrecorded({ offered, parts }) {
  const steps = Object.values(parts).flatMap((part) => part.steps);
  const worked = steps.filter(
    ({ answer, procedure }) => procedure === ONLY_REFUSED || !(answer?.error || answer?.code || answer?.status >= 400),
  );
  const commands = worked.flatMap(({ args }) => (args && !args.includes("--help") ? [args] : []));
  const routes = worked.flatMap(({ path }) => path?.split("?")[0] ?? []);
  const routePattern = (route) => new RegExp(`^${route.replace(/\[\.\.\.\w+\]/, ".+").replace(/\[\w+\]/g, "[^/]+")}$`);
  return [
    ...Object.keys(offered.procedures).filter((name) => !worked.some(({ procedure }) => procedure === name)),
    ...offered.commands.filter(
      (line) => !commands.some((args) => line.split(" ").every((word) => args.includes(word))),
    ),
    ...offered.settings.filter((name) => !worked.some(({ env }) => env?.[name])),
    ...offered.routes.filter((route) => !routes.some((path) => routePattern(route).test(path))),
  ];
}
