import { useEffect, useState } from "react";
import { send } from "@/components/client/send";
import type { CoveragePreview } from "@/lib/transfer/engineers/import-coverage";
import type { CoverageRow, NewEngineer, Roster } from "@/lib/transfer/engineers/roster";
import type { Outcome } from "@/lib/web/action";
import { previewCoverageAction } from "./actions";

export const NO_CHANGES: CoveragePreview = { changes: [], created: { product: [], brand: [] } };

export function coverageRowsOf(engineers: NewEngineer[]): CoverageRow[] {
  return engineers.flatMap(({ phone, coverage }) => (coverage ? { phone, coverage } : []));
}

/** What a file would do to coverage, once it has been read and the server has answered. */
export function useCoveragePreview(roster?: Roster): Outcome<CoveragePreview> | undefined {
  const [preview, setPreview] = useState<Outcome<CoveragePreview>>();
  useEffect(() => {
    if (!roster) return;
    const rows = coverageRowsOf(roster.engineers);
    if (rows.length === 0) setPreview({ ok: true, data: NO_CHANGES });
    else void send(() => previewCoverageAction(rows)).then(setPreview);
  }, [roster]);
  return preview;
}
