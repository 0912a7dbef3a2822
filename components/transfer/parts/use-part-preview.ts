import { useEffect, useState } from "react";
import { send } from "@/components/client/send";
import type { Piece } from "@/lib/transfer/parts/import-parts";
import { joinReports, type PartReport } from "@/lib/transfer/parts/report";
import { previewPartsAction } from "./actions";

type Progress = { percent: number; report?: PartReport; failure?: string };

/** Judges the pieces one after another, and starts afresh when they change. Null waits. */
export function usePartPreview(pieces: Piece[] | null): Progress & { retry: () => void } {
  const [state, setState] = useState<Progress & { of: Piece[] }>();
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let isWanted = true;
    async function judge(of: Piece[]): Promise<void> {
      const reports: PartReport[] = [];
      for (const piece of of) {
        setState({ of, percent: (100 * reports.length) / of.length });
        const outcome = await send(() => previewPartsAction(piece));
        if (!isWanted) return;
        if (!outcome.ok) return setState({ of, percent: 0, failure: outcome.problem.message });
        reports.push(outcome.data);
      }
      setState({ of, percent: 100, report: joinReports(reports) });
    }
    if (pieces) void judge(pieces);
    return () => {
      isWanted = false;
    };
  }, [pieces, attempt]);

  return { ...(state?.of === pieces ? state : { percent: 0 }), retry: () => setAttempt(attempt + 1) };
}
