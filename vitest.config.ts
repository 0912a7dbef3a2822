import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    include: ["{components,db,lib,scripts}/**/*.test.ts"],
    globalSetup: ["lib/testing/global-setup.ts"],
    env: { LOG_LEVEL: "error" },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    // Optimising PGlite's WebAssembly takes longer than it saves in a process that lives for seconds.
    execArgv: ["--liftoff-only"],
  },
});
