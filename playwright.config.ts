import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tests/browser/support/browsers.ts";

export default defineConfig({
  forbidOnly: true,
  reporter: "list",
  workers: 2,
  // A test that passes only at its second try is listed as flaky, and should be mended.
  retries: 1,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    timezoneId: "Europe/London",
    // Tests of motion and of the service worker switch them back on.
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
    launchOptions: { executablePath: chromiumPath(), args: ["--disable-quic"] },
  },
  projects: [
    { name: "tests", testDir: "tests/browser" },
    { name: "firefox", testDir: "tests/firefox" },
    { name: "benches", testDir: "benches/browser", testMatch: "*.bench.ts", timeout: 900_000, retries: 0, workers: 1 },
  ],
});
