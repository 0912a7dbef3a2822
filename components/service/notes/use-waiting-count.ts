import { useEffect, useState } from "react";
import { readScreenQuery } from "@/components/client/read-screen-query";

const EVERY_MS = 20_000;

/** Sent on the document when this tab has changed a note. */
export const NOTES_CHANGED = "callbook:notes";

/** Without `useScreenQuery`, whose library would not fit the call list's size budget. A failed read keeps the count. */
export function useWaitingCount(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    let latest = 0;
    async function read(): Promise<void> {
      if (document.hidden) return;
      const turn = ++latest;
      const found = await readScreenQuery("countWaitingNotes", {}).catch(() => null);
      if (found !== null && turn === latest) setCount(found);
    }
    read();
    const timer = setInterval(read, EVERY_MS);
    const events = ["visibilitychange", NOTES_CHANGED];
    for (const name of events) document.addEventListener(name, read);
    return () => {
      clearInterval(timer);
      for (const name of events) document.removeEventListener(name, read);
    };
  }, []);
  return count;
}
