"use client";

import { Download } from "lucide-react";
import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui/button";
import type { CallFilterInput } from "@/lib/service/calls/filter";

/** Exports the calls that the filter keeps. */
export function ExportButton({ filter }: { filter: CallFilterInput }): ReactElement {
  const [overlay, setOverlay] = useState<ReactElement | null>(null);

  async function start(): Promise<void> {
    try {
      const { ExportOverlay } = await import("./export-overlay");
      setOverlay((open) => open ?? <ExportOverlay filter={filter} onClose={() => setOverlay(null)} />);
    } catch {
      toast.error("Could not start the export. Check your connection and reload the page.");
    }
  }

  return (
    <>
      <Button variant="outline" onClick={start}>
        <Download />
        <span>
          Export<span className="max-md:sr-only"> to Excel</span>
        </span>
      </Button>
      {overlay}
    </>
  );
}
