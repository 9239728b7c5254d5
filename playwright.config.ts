import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "test/browser",
  outputDir: ".reports/browser",
  // No test is timed: these only stop a hang, and leave room for a busy machine.
  timeout: 600_000,
  expect: { timeout: 30_000 },
  // A test spends a third of its time waiting, so three keep two cores busy.
  workers: 3,
  forbidOnly: true,
  reporter: "list",
  projects: [
    { name: "Chromium" },
    ...["WebKit", "Firefox"].map((name) => ({ name, testDir: "test/engines" })),
  ],
  use: {
    actionTimeout: 30_000,
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS },
  },
});
