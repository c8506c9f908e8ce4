import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./tests/browser/app.js";

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  fullyParallel: true,
  // The sandbox's time limits are real, so the tests must not starve each other.
  workers: "50%",
  timeout: 300_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    launchOptions: LAUNCH,
    actionTimeout: 20_000,
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
