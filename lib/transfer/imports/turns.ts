import { inTurn } from "@/lib/platform/access/turns";

const SMALL_FILE_BYTES = 5_000_000;

/** For work that loads a whole file. Large ones wait unread, so that the server holds one at a time. */
export function holdingFile<Result>(bytes: number, work: () => Promise<Result>): Promise<Result> {
  return bytes <= SMALL_FILE_BYTES ? work() : inTurn("largeImport", work);
}
