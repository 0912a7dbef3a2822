"use client";

import { type ReactElement, useState } from "react";
import { useOnDemand } from "@/components/client/use-on-demand";
import { useWaitingCount } from "@/components/client/use-waiting-count";

const loadSheet = (): Promise<typeof import("./late-work-sheet")> => import("./late-work-sheet");

/** It shows only while something waits. */
export function LateWorkButton(): ReactElement {
  const count = useWaitingCount("countLateWork");
  const [open, setOpen] = useState(false);
  const loaded = useOnDemand(loadSheet, open);
  return (
    <>
      {count > 0 && (
        <button
          type="button"
          aria-haspopup="dialog"
          aria-label={`Late work: ${count} waiting`}
          className="flex h-11 shrink-0 items-center px-1 md:h-9"
          onClick={() => setOpen(true)}
        >
          <span className="whitespace-nowrap rounded-md bg-warning-tint px-1.5 py-1 font-semibold max-md:text-xs text-warning">
            Late work {count}
          </span>
        </button>
      )}
      {open && loaded && <loaded.LateWorkSheet onClose={() => setOpen(false)} />}
    </>
  );
}
