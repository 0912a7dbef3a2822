import { useEffect, useState } from "react";
import { readScreenQuery } from "./read-screen-query";

const EVERY_MS = 20_000;

/** Sent on the document when this tab has changed what is counted. */
export const COUNTS_CHANGED = "callbook:counts";

/** Without `useScreenQuery`, whose library would not fit the call list's size budget. A failed read keeps the count. */
export function useWaitingCount(name: "countWaitingNotes" | "countLateWork"): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    let latest = 0;
    async function read(): Promise<void> {
      if (document.hidden) return;
      const turn = ++latest;
      const found = await readScreenQuery(name, {}).catch(() => null);
      if (found !== null && turn === latest) setCount(found);
    }
    read();
    const timer = setInterval(read, EVERY_MS);
    const events = ["visibilitychange", COUNTS_CHANGED];
    for (const type of events) document.addEventListener(type, read);
    return () => {
      clearInterval(timer);
      for (const type of events) document.removeEventListener(type, read);
    };
  }, [name]);
  return count;
}
