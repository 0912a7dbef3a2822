import type { ReactElement } from "react";
import { useDesk } from "@/components/client/desk-context";
import { hasDuty } from "@/lib/platform/access/duties";
import { partTwoHeadings, partTwoNotice } from "@/lib/transfer/imports/part-two";
import type { Plan } from "@/lib/transfer/imports/reader/plan";
import type { ImportPreview } from "@/lib/transfer/imports/report";

export function PartTwoNotice({ plan }: { plan: Plan }): ReactElement | null {
  const desk = useDesk();
  const headings = hasDuty(desk, "accounts") ? [] : partTwoHeadings(plan);
  if (headings.length === 0) return null;
  return (
    <p role="note" className="wrap-anywhere rounded-md bg-warning-tint px-3 py-2 text-warning">
      {partTwoNotice(headings)}
    </p>
  );
}

/** The server warns in the same words, for the result and the API. A preview has said them already. */
export function withoutNotice(preview: ImportPreview, plan: Plan): ImportPreview {
  const notice = partTwoNotice(partTwoHeadings(plan));
  if (!preview.warnings.includes(notice)) return preview;
  const counts = { ...preview.counts, warnings: preview.counts.warnings - 1 };
  return { ...preview, counts, warnings: preview.warnings.filter((warning) => warning !== notice) };
}
