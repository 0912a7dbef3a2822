import { afterAll, vi } from "vitest";

// Test files share a worker, so that libraries load once. Callbook's own state must start afresh in each.
vi.resetModules();
for (const name of Object.keys(globalThis)) if (name.startsWith("callbook")) delete globalThis[name];

const settings = { ...process.env };
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  for (const name of Object.keys(process.env)) if (!(name in settings)) delete process.env[name];
  Object.assign(process.env, settings);
});
