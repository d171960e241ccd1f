import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "./steps/build.js";
import { install } from "./steps/install.js";
import { fail, root, step } from "./steps/run.js";

const [name = "", ...args] = process.argv.slice(2);
const file = join("bench", `${name}.ts`);

if (!existsSync(join(root, file)))
  fail("Name a benchmark, as in: npm run bench -- rankings. docs/performance.md lists them.");
await install();
await build();
// The peers have package files of their own, so that they stay out of the main install.
for (const folder of new Set(["bench", dirname(file)])) {
  if (existsSync(join(root, folder, "package.json"))) await install(folder);
}
await step(`Running ${name}`, [
  process.execPath,
  join(root, "bench", "node_modules", "tsx", "dist", "cli.mjs"),
  file,
  ...args,
]);
