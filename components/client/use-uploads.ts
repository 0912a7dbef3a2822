import { useEffect, useRef, useState } from "react";
import { toast } from "sonner";
import type { BackEnd } from "@/lib/platform/uploaded-files/storage";
import { type MediaFile, type Purpose, SIZE_LIMIT, TOO_LARGE } from "@/lib/service/media/media-file";
import { discardFile, sendFile } from "./send-file";

/** A file that is on its way, or has failed. */
export type Upload = { key: number; file: File; preview: string; percent: number; error: string | null };

export type Uploader = {
  uploads: Upload[];
  add: (files: File[]) => void;
  retry: (upload: Upload) => void;
  cancel: (upload: Upload) => void;
  clear: () => void;
  /** As of now, not of the last render. */
  status: () => "idle" | "busy" | "failed";
  /** Resolves once nothing is on its way. */
  settled: () => Promise<void>;
};

type Options = {
  backEnd: BackEnd;
  purpose: Purpose;
  onUploaded: (file: MediaFile) => void;
};

export function useUploads({ backEnd, purpose, onUploaded }: Options): Uploader {
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [live] = useState(() => new Map<number, Upload & { stop: AbortController }>());
  const [work] = useState(() => new Set<Promise<void>>());
  const lastKey = useRef(0);

  function track(task: Promise<void>): Promise<void> {
    work.add(task);
    return task.finally(() => work.delete(task));
  }

  function update(key: number, changes: Partial<Upload>): void {
    const upload = live.get(key);
    if (upload) live.set(key, { ...upload, ...changes });
    setUploads([...live.values()]);
  }

  function cancel({ key, preview }: Upload): void {
    live.get(key)?.stop.abort();
    live.delete(key);
    URL.revokeObjectURL(preview);
    setUploads([...live.values()]);
  }

  async function send(upload: Upload): Promise<void> {
    const { key, file } = upload;
    const stop = new AbortController();
    live.set(key, { ...upload, stop });
    update(key, { percent: 0, error: null });
    try {
      const onProgress = (percent: number): void =>
        update(key, { percent: Math.min(100, Math.round(percent)) });
      const stored = await sendFile(backEnd, file, { purpose, signal: stop.signal, onProgress });
      if (stop.signal.aborted) return discardFile(stored);
      onUploaded(stored);
      cancel(upload);
    } catch (error) {
      update(key, { error: (error as Error).message });
    }
  }

  function add(files: File[]): void {
    const tooLarge = files.filter(({ size }) => size >= SIZE_LIMIT).map(({ name }) => name);
    if (tooLarge.length > 0) {
      toast.error(TOO_LARGE, { description: `Nothing was added. Too large: ${tooLarge.join(", ")}` });
      return;
    }
    for (const file of files) {
      lastKey.current += 1;
      track(
        send({ key: lastKey.current, file, preview: URL.createObjectURL(file), percent: 0, error: null }),
      );
    }
  }

  function clear(): void {
    for (const upload of [...live.values()]) cancel(upload);
  }

  useEffect(() => clear, []);

  return {
    uploads,
    add,
    retry: (upload) => track(send(upload)),
    cancel,
    clear,
    status: () => (work.size > 0 ? "busy" : live.size > 0 ? "failed" : "idle"),
    settled: async () => {
      while (work.size > 0) await Promise.all(work);
    },
  };
}
