import { SYSTEM } from "@/lib/platform/access/actor";
import { closeDatabase, openDatabase } from "@/lib/platform/database/lifecycle";
import { checkServerlessSettings } from "@/lib/platform/settings/serverless";
import { copyFilesToUploadThing } from "@/lib/service/media/copy-to-uploadthing";
import { countOf } from "@/lib/values/text";
import { ensureAdminFromSettings, setupNotice } from "./first-admin";

async function takeFilesOffDisk(): Promise<void> {
  const { copied, missing } = await copyFilesToUploadThing(SYSTEM, {});
  if (copied > 0) console.log(`Copied ${countOf(copied, "file")} from DATA_DIR to UploadThing.`);
  if (missing > 0) {
    console.warn(
      `${countOf(missing, "file")} uploaded to another machine's disk will not open. ` +
        "Run `callbook predeploy` on that machine, with these settings.",
    );
  }
}

/** Does once, in a serverless host's build step, what `start` does before it serves. */
export async function predeploy(): Promise<void> {
  checkServerlessSettings(process.env);
  await openDatabase();
  try {
    await ensureAdminFromSettings();
    await takeFilesOffDisk();
    const site = process.env.VERCEL_PROJECT_PRODUCTION_URL || "YOUR-SITE";
    console.log(["Callbook is ready to deploy.", ...(await setupNotice(`https://${site}`))].join("\n"));
  } finally {
    await closeDatabase();
  }
}
