import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { startParlor } from "../test/site";
import { test } from "./fixtures";

export const run = (folder, program, ...args) => promisify(execFile)(program, args, { cwd: folder, maxBuffer: 1e8 });

/** Tests of another copy of Parlor than the checkout's. `prepare` makes it in a scratch folder, and gives its command. */
export function testAgainst(prepare, parent = tmpdir()) {
  return test.extend({
    site: [
      // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
      async ({}, use) => {
        const folder = mkdtempSync(join(parent, "parlor elsewhere "));
        try {
          const command = await prepare(folder);
          const running = await startParlor({ HOME: folder }, [], command);
          await use({ ...running, folder });
          await running.stop();
        } finally {
          rmSync(folder, { recursive: true, force: true });
        }
      },
      { scope: "worker", timeout: 900_000 },
    ],
  });
}
