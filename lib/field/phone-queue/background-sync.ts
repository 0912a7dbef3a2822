// Bundled into `public/send-queue.js`, which the service worker imports.

import { readPhone } from "./phone-store";
import { isDue, sendFacts } from "./send-facts";
import { sendPhotos } from "./send-photos";

const isWaiting = async (): Promise<boolean> => (await readPhone()).queue.some(isDue);

/** Failing asks the browser to try again later. */
export async function sendQueue(): Promise<void> {
  if (!(await isWaiting())) return;
  const hitch = (await sendFacts()) ?? (await sendPhotos());
  if (hitch?.cause !== "session" && (await isWaiting())) throw new Error("Some work is still unsent");
}
