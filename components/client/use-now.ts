import { useSyncExternalStore } from "react";
import type { Instant } from "@/lib/values/instant";

const TICK_MS = 30_000;

const listeners = new Set<() => void>();
let timer: number | undefined;

function tick(): void {
  for (const listener of listeners) listener();
}

/** One timer serves a whole page of times. A hidden tab's timers sleep, so coming back ticks too. */
function subscribe(listener: () => void): () => void {
  if (listeners.size === 0) {
    timer = window.setInterval(tick, TICK_MS);
    document.addEventListener("visibilitychange", tick);
  }
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    window.clearInterval(timer);
    document.removeEventListener("visibilitychange", tick);
  };
}

const lastTick = (): Instant => new Date(Date.now() - (Date.now() % TICK_MS)).toISOString();

/** The time, kept current. It is never before `rendered`, the server's time, which is also what hydrates. */
export function useNow(rendered?: Instant): Instant {
  const now = useSyncExternalStore(subscribe, lastTick, () => rendered ?? lastTick());
  return rendered && rendered > now ? rendered : now;
}
