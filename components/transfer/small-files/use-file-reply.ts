import { useEffect, useState } from "react";
import type { FileReply } from "./answer-files";

/** Reads off the main thread, so that a huge file cannot freeze the page. Unmounting stops it. */
export function useFileReply<Content>(startWorker: () => Worker, file: File): FileReply<Content> | undefined {
  const [reply, setReply] = useState<FileReply<Content>>();
  useEffect(() => {
    const worker = startWorker();
    worker.onmessage = ({ data }: MessageEvent<FileReply<Content>>) => setReply(data);
    worker.onerror = () =>
      setReply({ cause: "The browser could not read the file. Reload the page, then try again." });
    worker.postMessage(file);
    return () => worker.terminate();
  }, [startWorker, file]);
  return reply;
}
