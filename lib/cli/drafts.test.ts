import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { SYSTEM } from "@/lib/platform/access/actor";
import { createCall } from "@/lib/service/calls/create-call";
import { withDataFolder } from "@/lib/testing/backups";
import { withDatabase } from "@/lib/testing/database";
import { anActor, callValues } from "@/lib/testing/records";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { backUpToPath } from "./backup-task";
import { exportToPath } from "./export-task";

withDataFolder();
withDatabase();

test.each([
  ["backup", (target) => backUpToPath(SYSTEM, { target, overwrite: false })],
  ["export", (target) => exportToPath(SYSTEM, { target, overwrite: false, filter: {}, masters: [] })],
])("%s clears a killed command's draft, and no other file", async (_, run) => {
  await createCall(await anActor("admin"), { values: await callValues() });
  const folder = scratchFolder();
  const twoHoursAgo = new Date(Date.now() - 7_200_000);
  for (const name of ["old.tar.gz.0a1b2c3d.partial", "april.xlsx.0a1b2c3d.partial", "film.mp4.partial"]) {
    fs.writeFileSync(path.join(folder, name), "");
    fs.utimesSync(path.join(folder, name), twoHoursAgo, twoHoursAgo);
  }
  fs.writeFileSync(path.join(folder, "under-way.xlsx.0a1b2c3d.partial"), "");

  await run(folder);

  expect(fs.readdirSync(folder).filter((name) => name.endsWith(".partial"))).toEqual([
    "film.mp4.partial",
    "under-way.xlsx.0a1b2c3d.partial",
  ]);
});
