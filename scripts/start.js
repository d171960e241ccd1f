import { loadEnvFile } from "./steps/env-file.js";
import { endWithNpm } from "./steps/parent.js";

endWithNpm();
await import("./build.js");
loadEnvFile();
// In this same process, so that whatever signal ends it reaches the site.
await import("../bin/parlor.js");
