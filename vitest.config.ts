import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { SHORT_LIFE_OPTIONS } from "./lib/testing/short-life.mjs";

// Every test file loads these afresh, and each is hundreds of small modules.
const BUNDLED = [
  "drizzle-orm",
  "drizzle-orm/casing",
  "drizzle-orm/migrator",
  "drizzle-orm/pg-core",
  "drizzle-orm/pglite",
  "drizzle-orm/postgres-js",
  "zod",
  "zod/mini",
];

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
    deps: {
      optimizer: { ssr: { enabled: true, include: BUNDLED, exclude: ["@electric-sql/pglite", "postgres"] } },
    },
  },
});
