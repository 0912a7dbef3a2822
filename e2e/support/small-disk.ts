import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { TEMPLATE } from "./template";

const MEGABYTES = 200;

/**
 * A migrated data folder on a disk that a test can fill. It is a tmpfs where mounting is allowed. Elsewhere the
 * server's own writes are made to fail.
 */
export function smallDisk() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "callbook-disk-"));
  const mounted =
    spawnSync("mount", ["-t", "tmpfs", "-o", `size=${MEGABYTES}m`, "tmpfs", folder]).status === 0;
  const dataDir = path.join(folder, "data");
  const filler = path.join(folder, "filler");
  fs.cpSync(TEMPLATE, dataDir, { recursive: true });
  const preload = {
    NODE_OPTIONS: `--import ${pathToFileURL("e2e/support/full-disk.mjs")}`,
    FULL_DISK_FLAG: filler,
  };
  return {
    kind: mounted ? "a tmpfs" : "failing writes",
    dataDir,
    env: { DATA_DIR: dataDir, ...(mounted ? {} : preload) },
    fill() {
      if (!mounted) return fs.writeFileSync(filler, "");
      expect(() => fs.appendFileSync(filler, Buffer.alloc(MEGABYTES * 2 ** 20))).toThrow("ENOSPC");
    },
    free: () => fs.rmSync(filler),
    dispose() {
      if (mounted) execFileSync("umount", ["--lazy", folder]);
      fs.rmSync(folder, { recursive: true, force: true });
    },
  };
}
