import { useEffect, useEffectEvent, useState } from "react";

const ASK_EVERY_MS = 3000;
const NO_SERVER = "Could not reach the server. Check your connection.";

// A failed retry mounts the screen afresh, and the outage may end just before that one first asks.
let wasOut = false;

async function askHealth(): Promise<string | null> {
  try {
    const reply = await fetch("/api/health");
    return reply.ok ? null : (await reply.json()).error;
  } catch {
    return NO_SERVER;
  }
}

/**
 * Next hides from the browser why a page failed, so this asks the health check. Gives the outage in the user's
 * words, null if there is none, and undefined until it knows. Calls `onOver` when an outage ends.
 */
export function useOutage(onOver: () => void): string | null | undefined {
  const [outage, setOutage] = useState<string | null>();
  const over = useEffectEvent(onOver);

  useEffect(() => {
    let watching = true;
    async function watch(): Promise<void> {
      const found = watching ? await askHealth() : null;
      if (!watching) return;
      if (found) setTimeout(watch, ASK_EVERY_MS);
      const ended = wasOut && !found;
      wasOut = found !== null;
      if (ended) over();
      else setOutage(found);
    }
    watch();
    return () => {
      watching = false;
    };
  }, []);

  return outage;
}
