import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { SHORT_LIFE_OPTIONS } from "./lib/testing/short-life.mjs";

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    include: ["{components,db,lib,scripts}/**/*.test.ts"],
    globalSetup: ["lib/testing/global-setup.ts"],
    env: { LOG_LEVEL: "error" },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    execArgv: SHORT_LIFE_OPTIONS,
  },
});
