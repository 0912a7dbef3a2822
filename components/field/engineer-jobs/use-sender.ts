import { useCallback, useEffect, useRef, useState } from "react";
import { signInPath } from "@/components/client/engineer-paths";
import { forgetJobs, type Queued } from "@/lib/field/phone-queue/phone-store";
import type { Hitch } from "@/lib/field/phone-queue/request";
import { isDue, sendFacts } from "@/lib/field/phone-queue/send-facts";
import { sendPhotos } from "@/lib/field/phone-queue/send-photos";

const REFRESH_MS = 120_000;
const RETRY_MS = [1000, 2000, 4000, 8000, 15_000];

export type Sender = { busy: boolean; hitch: Hitch | null; send: () => Promise<void> };

type Syncing = ServiceWorkerRegistration & { sync?: { register: (tag: string) => Promise<void> } };

function askForBackgroundSync(): void {
  navigator.serviceWorker?.ready
    .then((worker: Syncing) => worker.sync?.register("queue"))
    .catch(() => undefined);
}

async function leaveToSignIn(): Promise<void> {
  await forgetJobs();
  location.replace(signInPath(new URLSearchParams(location.search).get("job")));
}

const storageFailed = (): Hitch => ({ cause: "storage" });

/** Sends the queue and brings the list: on opening, with each new deed, when the signal returns, and now and then. */
export function useSender(queue: Queued[]): Sender {
  const [running, setRunning] = useState(0);
  const [last, setLast] = useState<{ hitch: Hitch | null; tries: number }>({ hitch: null, tries: 0 });
  const turn = useRef(0);
  const isUploading = useRef(false);

  // Facts wait for no earlier try, which may be hanging on a dead line, and for no photo.
  const send = useCallback(async (): Promise<void> => {
    const mine = ++turn.current;
    setRunning((count) => count + 1);
    let hitch = await sendFacts().catch(storageFailed);
    if (!hitch) setLast((before) => ({ ...before, hitch: null }));
    if (!hitch && !isUploading.current) {
      isUploading.current = true;
      hitch = await sendPhotos().catch(storageFailed);
      isUploading.current = false;
    }
    if (hitch?.cause === "session") return leaveToSignIn();
    setRunning((count) => count - 1);
    if (mine === turn.current) setLast(({ tries }) => ({ hitch, tries: tries + 1 }));
  }, []);

  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const sendIfSeen = (): unknown => document.hidden || send();
    const timer = setInterval(sendIfSeen, REFRESH_MS);
    document.addEventListener("visibilitychange", sendIfSeen, { signal });
    window.addEventListener("online", send, { signal });
    navigator.serviceWorker?.addEventListener("message", send, { signal });
    send();
    return () => {
      clearInterval(timer);
      stop.abort();
    };
  }, [send]);

  const due = queue.filter(isDue);
  const known = useRef(new Set<string>());
  const hasNews = due.some(({ key }) => !known.current.has(key));
  useEffect(() => {
    known.current = new Set(due.map(({ key }) => key));
    if (!hasNews) return;
    setLast((before) => ({ ...before, tries: 0 }));
    askForBackgroundSync();
    send();
  });

  const isStuck = running === 0 && (due.length > 0 || last.hitch !== null);
  useEffect(() => {
    if (!isStuck) return;
    const timer = setTimeout(send, RETRY_MS[last.tries - 1] ?? RETRY_MS.at(-1));
    return () => clearTimeout(timer);
  }, [isStuck, last.tries, send]);

  return { busy: running > 0, hitch: last.hitch, send };
}
