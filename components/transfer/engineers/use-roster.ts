import { useEffect, useState } from "react";
import type { RosterReply } from "./roster.worker";

/** Reads off the main thread, so that a huge file cannot freeze the page. Unmounting stops it. */
export function useRoster(file: File): RosterReply | undefined {
  const [reply, setReply] = useState<RosterReply>();
  useEffect(() => {
    const worker = new Worker(new URL("./roster.worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<RosterReply>) => setReply(data);
    worker.onerror = () =>
      setReply({ cause: "The browser could not read the file. Reload the page, then try again." });
    worker.postMessage(file);
    return () => worker.terminate();
  }, [file]);
  return reply;
}
