import "./build.js";
import { loadEnvFile } from "./steps/env-file.js";

loadEnvFile();
// In this same process, so that whatever signal ends it reaches the site.
await import("../bin/parlor.js");
