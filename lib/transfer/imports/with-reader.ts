import fs from "node:fs";
import path from "node:path";
import { inTurn } from "@/lib/platform/access/turns";
import { log } from "@/lib/platform/log/log";
import { newReading, type Reading } from "./reader/reading";
import { startReader } from "./reader-process";

function readerProgram(): string {
  const root = process.env.CALLBOOK_ROOT;
  // Next sees the second path, and so adds the file to what a serverless host deploys.
  return root
    ? path.join(/* turbopackIgnore: true */ root, "dist", "import-reader.mjs")
    : path.join(process.cwd(), "dist", "import-reader.mjs");
}

/** Lends a reader for one file. There is one at a time, so its memory limit is also the limit for all uploads. */
export function withReader<Result>(work: (reader: Reading) => Promise<Result>): Promise<Result> {
  return inTurn("importReader", async () => {
    const program = readerProgram();
    // A serverless host may forbid other processes, or run the Next build away from the rest of the package.
    if (process.permission?.has("child") === false || !fs.existsSync(/* turbopackIgnore: true */ program)) {
      log("warn", "reader.inServer");
      return work(newReading());
    }
    const reader = startReader(program);
    return work(reader).finally(reader.close);
  });
}
