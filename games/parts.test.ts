import { build } from "esbuild";
import { expect, test } from "vitest";

/** The files and packages that loading a file loads. */
async function reachedFrom(file) {
  const { metafile } = await build({
    entryPoints: [file],
    bundle: true,
    write: false,
    metafile: true,
    external: ["zod"],
  });
  return [...new Set(Object.values(metafile.inputs).flatMap(({ imports }) => imports.map(({ path }) => path)))];
}

const RULES = /^zod$|\/(modes?|rules|solo|race)\.ts$/;
const ENGINES =
  /\/(engines|budget|deal|hints\/hint|bot|review|save-file|text|faults)\.ts$|\/(bots|analysis|reader|files)\//;
const SEARCHES = /\/engine\/(?!board\.ts$)/;

test.each([
  { file: "games/facts.ts", reaches: { rules: false, engines: false, searches: false } },
  { file: "games/registry.ts", reaches: { rules: true, engines: false, searches: false } },
  { file: "games/engines.ts", reaches: { rules: true, engines: true, searches: true } },
])("$file reaches $reaches", async ({ file, reaches }) => {
  const reached = await reachedFrom(file);
  for (const [part, pattern] of Object.entries({ rules: RULES, engines: ENGINES, searches: SEARCHES })) {
    const found = reached.filter((path) => pattern.test(path));
    expect(found.length > 0, `${part}: ${found.join(", ")}`).toBe(reaches[part]);
  }
});
