import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

/** An empty folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "callbook-test-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}
