import { z } from "zod";
import { ADMIN } from "@/lib/platform/access/actor";
import { query } from "@/lib/platform/access/operation";
import { settings } from "@/lib/platform/settings/settings";
import { formatInstant } from "@/lib/values/day";
import { formatSize } from "@/lib/values/size";
import { hasOwnDisk, takesDailyBackups } from "./automatic";
import { type DiskSpace, diskSpace, isNearlyFull } from "./disk-space";
import { type PlaceState, readState } from "./state";

const TWO_DAYS_MS = 48 * 60 * 60_000;

function ageWarning({ good, wantedSince }: PlaceState, where: string): string | undefined {
  if (!wantedSince || Date.now() - Date.parse(good?.at ?? wantedSince) <= TWO_DAYS_MS) return undefined;
  return good
    ? `The last good backup${where} is over two days old: ${formatInstant(good.at, settings().TIME_ZONE)}.`
    : `There has been no good backup${where} for over two days.`;
}

const laterOf = (one: string | null, other: string): string => (one && one > other ? one : other);

function spaceWarning(space: DiskSpace | null, disk: string): string | undefined {
  return space && isNearlyFull(space)
    ? `${disk} is nearly full: ${formatSize(space.free)} is free.`
    : undefined;
}

/** For the dashboard, so it asks nothing of the database or of the second folder's drive. */
export const backupWarnings = query({
  roles: ADMIN,
  input: z.object({}),
  async run(): Promise<string[]> {
    if (!hasOwnDisk()) return [];
    const { DATA_DIR, BACKUP_COPY_DIR } = settings();
    const [space, local, copy] = await Promise.all([
      diskSpace(DATA_DIR),
      takesDailyBackups() ? readState("local") : undefined,
      BACKUP_COPY_DIR ? readState("copy") : undefined,
    ]);
    return [
      local?.wantedSince &&
        (ageWarning(local, "") ??
          (copy &&
            ageWarning(
              { ...copy, wantedSince: laterOf(copy.wantedSince, local.wantedSince) },
              " in the second folder",
            ))),
      spaceWarning(space, "The server's disk"),
      copy?.drive === "separate" && spaceWarning(copy.space, "The second folder's drive"),
    ].filter((warning) => typeof warning === "string");
  },
});
