import fs from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

const HELD = ["EPERM", "EBUSY", "EACCES"];
const PAUSES_MS = [20, 100, 400, 1500, 3000];

/** Windows refuses while a virus scanner or a cloud drive's program has the new file open, which soon passes. */
export async function renameWhenFree(from: string, to: string): Promise<void> {
  for (const pause of PAUSES_MS) {
    try {
      return await fs.rename(from, to);
    } catch (error) {
      if (!HELD.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      await sleep(pause);
    }
  }
  await fs.rename(from, to);
}
