import { Refusal } from "@/lib/platform/access/refusal";
import { inTurn } from "@/lib/platform/access/turns";
import { unreadBytes } from "./archive";

const MOST_UNREAD_BYTES = 100_000_000;

/** Downloads read the database one at a time, so that they never take more than one of its connections. */
export function inDownloadTurn<Result>(read: () => Promise<Result>): Promise<Result> {
  return inTurn("backupDownload", () => {
    if (unreadBytes() > MOST_UNREAD_BYTES)
      throw new Refusal(
        "throttled",
        "Other backups are still downloading. Try again when they have finished.",
      );
    return read();
  });
}
