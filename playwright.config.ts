import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/steps/programs.js";

export default defineConfig({
  testDir: "e2e",
  workers: 2,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findChromium(),
      // A name for loopback that the browser treats as it does a LAN address: plain HTTP, and no secure context.
      args: ["--host-resolver-rules=MAP parlor.test 127.0.0.1"],
    },
  },
});
