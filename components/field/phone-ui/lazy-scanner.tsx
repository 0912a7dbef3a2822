import { type ReactElement, useEffect, useState } from "react";
import { ScanProblem } from "./scan-problem";

// Named here, outside the lazy chunk, so that the service worker finds it in the page's own scripts.
const WASM = new URL("zxing-wasm/reader/zxing_reader.wasm", import.meta.url);

/** Unlike React's `lazy`, this tries again each time it opens, when the signal may be back. */
export function LazyScanner({ onScan }: { onScan: (text: string) => void }): ReactElement {
  const [loaded, setLoaded] = useState<typeof import("./scanner") | "failed">();
  useEffect(() => {
    import("./scanner").then(setLoaded, () => setLoaded("failed"));
  }, []);
  if (loaded === "failed") return <ScanProblem problem="The scanner did not load." />;
  if (!loaded) return <p className="p-[12px] font-medium">Starting the scanner…</p>;
  return <loaded.Scanner wasmUrl={WASM.href} onScan={onScan} />;
}
