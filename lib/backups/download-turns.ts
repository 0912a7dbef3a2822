import { Refusal } from "@/lib/access/refusal";
import { unreadBytes } from "./archive";

const MOST_UNREAD_BYTES = 100_000_000;

// Next loads this module once per bundle.
const shared = globalThis as { callbookDownloadTurn?: Promise<unknown> };

/** Downloads read the database one at a time, so that they never take more than one of its connections. */
export function inTurn<Result>(read: () => Promise<Result>): Promise<Result> {
  const turn = (shared.callbookDownloadTurn ?? Promise.resolve()).then(() => {
    if (unreadBytes() > MOST_UNREAD_BYTES)
      throw new Refusal(
        "throttled",
        "Other backups are still downloading. Try again when they have finished.",
      );
    return read();
  });
  shared.callbookDownloadTurn = turn.catch(() => undefined);
  return turn;
}
