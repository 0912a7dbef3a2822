import { createHash } from "node:crypto";
import fs from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { Refusal } from "@/lib/platform/access/refusal";
import { fileRefusal, makeFolder } from "@/lib/platform/files/local-files";
import { storedSecret } from "@/lib/platform/settings/secrets";
import { settings } from "@/lib/platform/settings/settings";
import type { PlaceState } from "./state";

const WHERE_DRIVES_ARE_MOUNTED = /^\/(mnt|media|run\/media|Volumes)(\/|$)/;

/**
 * This centre's own folder in BACKUP_COPY_DIR. Another centre gets another, even one that began as a copy of this
 * DATA_DIR, and so does a new centre started in place of a lost one. So none prunes another's backups.
 */
export function secondFolder(parent: string): string {
  const centre = `${storedSecret("backup-folder")}\0${settings().DATA_DIR}`;
  const computer = os
    .hostname()
    .split(".")[0]
    ?.toLowerCase()
    .replace(/[^\w-]/g, "");
  const name = `callbook-${computer}-${createHash("sha256").update(centre).digest("hex").slice(0, 8)}`;
  return path.join(/* turbopackIgnore: true */ parent, name);
}

async function deviceOf(folder: string): Promise<number | undefined> {
  return (await fs.stat(/* turbopackIgnore: true */ folder).catch(() => undefined))?.dev;
}

/**
 * Makes the centre's folder if its drive is there, and says what that drive is. An unplugged one may leave an empty
 * folder behind, on the computer's own disk, where a cloud-synced folder rightly is too.
 */
export async function reachSecondFolder(
  folder: string,
  lastDrive: PlaceState["drive"],
): Promise<"own" | "separate"> {
  const parent = path.dirname(folder);
  const { dev } = await fs.stat(/* turbopackIgnore: true */ parent).catch((error) => {
    if (error.code !== "ENOENT") throw fileRefusal("read", parent, error);
    throw new Refusal("unavailable", `${parent} is not there. Connect its drive, or make the folder.`);
  });
  const ownDevices = [await deviceOf(settings().DATA_DIR), await deviceOf(path.parse(os.homedir()).root)];
  const drive = ownDevices.includes(dev) ? "own" : "separate";
  if (drive === "own") {
    const notConnected = `The drive of ${parent} is not connected.`;
    if (lastDrive === "separate") throw new Refusal("unavailable", notConnected);
    if ((lastDrive || WHERE_DRIVES_ARE_MOUNTED.test(parent)) && (await deviceOf(folder)) === undefined)
      throw new Refusal("unavailable", `${notConnected} If it is, make the folder ${folder}.`);
  }
  await makeFolder(folder);
  return drive;
}
