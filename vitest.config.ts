import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// A replaced module would outlive its file in a shared worker.
const REPLACING_MODULES = "lib/**/odd-input.test.ts";

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    globalSetup: ["lib/testing/global-setup.ts"],
    env: { LOG_LEVEL: "error" },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    projects: [
      { extends: true, test: { name: "alone", include: [REPLACING_MODULES] } },
      {
        extends: true,
        test: {
          name: "shared",
          include: ["{components,db,lib,scripts}/**/*.test.ts"],
          exclude: [REPLACING_MODULES],
          isolate: false,
          setupFiles: ["lib/testing/fresh-file.ts"],
        },
      },
    ],
  },
});
