import { defineConfig } from "@playwright/test";
import { findChromium } from "./harness/chromium.ts";

export default defineConfig({
  testDir: "specs",
  outputDir: "../../test-results",
  // Each worker runs a server and a browser of its own.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // These only catch a hang: speed is the benchmarks' concern.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 800 },
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium() },
  },
});
