import { build } from "./steps/build.js";
import { install } from "./steps/install.js";
import { requirePrograms } from "./steps/programs.js";
import { step, tool } from "./steps/run.js";

await install();
requirePrograms();
await build();

step("Checking the formatting", tool("prettier/bin/prettier.cjs", "--check", "--log-level=warn", "."));
step("Linting", tool("eslint/bin/eslint.js", "--max-warnings=0", "."));
step("Checking types", tool("typescript/bin/tsc"));
step("Checking the import rules", tool("dependency-cruiser/bin/dependency-cruise.mjs", "app", "server", "games", "db"));
step("Looking for dead code", tool("knip/bin/knip.js"));
step("Running the unit and database tests", tool("vitest/vitest.mjs", "run"));
step("Running the browser tests", tool("@playwright/test/cli.js", "test"));
