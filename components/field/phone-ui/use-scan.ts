import { type RefObject, useEffect, useEffectEvent, useState } from "react";
import { type BarcodeReader, loadBarcodeReader } from "./barcode-reader";
import { cameraProblem, startCamera, visibleFrame } from "./camera";

/** Decoding holds up the page, so taps need a gap between frames. */
const REST_MS = 120;
/** A label's barcodes come into focus one by one, so the first waits this long for the others. */
const SETTLE_MS = 800;

type Scan = { ready: boolean; choices: string[]; problem?: string };

/** Reads barcodes while mounted. A lone one goes to `onScan`; several become choices. */
export function useScan(
  videoRef: RefObject<HTMLVideoElement | null>,
  wasmUrl: string,
  onScan: (text: string) => void,
): Scan {
  const [scan, setScan] = useState<Scan>({ ready: false, choices: [] });
  const accept = useEffectEvent(onScan);

  useEffect(() => {
    const video = videoRef.current;
    if (!video) return;
    const running = new AbortController();
    const { signal } = running;

    function fail(problem: string): undefined {
      if (!signal.aborted) setScan({ ready: false, choices: [], problem });
      running.abort();
    }

    const watch = async (read: BarcodeReader): Promise<void> => {
      const canvas = document.createElement("canvas");
      // Only ever added to, so that no choice moves under his thumb.
      const seen = new Set<string>();
      let settledAt: number | undefined;
      while (!signal.aborted) {
        const frame = visibleFrame(video, canvas);
        const texts = frame ? await read(frame) : [];
        if (signal.aborted) return;
        for (const text of texts) seen.add(text);
        const [text] = texts;
        if (text) settledAt ??= performance.now() + SETTLE_MS;
        if (text && settledAt && seen.size === 1 && performance.now() > settledAt) return accept(text);
        setScan({ ready: true, choices: seen.size > 1 ? [...seen] : [] });
        await new Promise((resolve) => setTimeout(resolve, REST_MS));
      }
    };

    const camera = startCamera(video, signal, () => fail("The camera stopped.")).catch((error: unknown) =>
      fail(cameraProblem(error)),
    );
    const reader = loadBarcodeReader(wasmUrl).catch(() => fail("The scanner did not load."));
    Promise.all([reader, camera])
      .then(([read]) => read && watch(read))
      .catch(() => fail("The scanner stopped working."));
    return () => running.abort();
  }, [videoRef, wasmUrl]);

  return scan;
}
