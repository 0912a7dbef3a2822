import { defineConfig } from "@playwright/test";

const FEATURES_OFF = [
  // Chromium draws its own toolbar as web pages, afresh for each test's window.
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton",
  // This list replaces Playwright's own, so it repeats those that disturb a test or reach the internet.
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

export default defineConfig({
  testDir: "e2e",
  projects: [
    { name: "journeys", testIgnore: "e2e/hosting/**" },
    // These need Debian's PostgreSQL, PgBouncer and Caddy, which .ci/run installs.
    { name: "hosting", testMatch: "e2e/hosting/*.spec.ts" },
  ],
  globalSetup: "./e2e/support/template.ts",
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only the second time is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    locale: "en-IN",
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: [
        "--disable-gpu",
        // A page lives for seconds, so optimising its scripts costs more than it saves.
        "--js-flags=--no-turbofan --no-maglev --single-threaded-gc --min-semi-space-size=16",
        "--num-raster-threads=1",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-sync",
        `--disable-features=${FEATURES_OFF}`,
      ],
    },
  },
});
