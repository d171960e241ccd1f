import { runChecks, STATIC_CHECKS } from "./steps/checks.js";
import { install } from "./steps/install.js";
import { writeMessageTypes } from "./steps/message-types.js";
import { failIfAny, printTimesAtExit, step, tool } from "./steps/run.js";

printTimesAtExit();
await install();
writeMessageTypes();
await step("Writing the routes' types", tool("next/dist/bin/next", "typegen"), { NEXT_TELEMETRY_DISABLED: "1" });
failIfAny(
  await runChecks([...STATIC_CHECKS, ["Running the unit tests", tool("vitest/vitest.mjs", "run", "--project=unit")]]),
);
