import type { ReactElement } from "react";
import type { PricingReport } from "@/lib/money/rates/pricing";
import { CALL_FIELDS, RATED_FIELDS } from "@/lib/service/calls/fields";
import { formatRupees } from "@/lib/values/rupees";
import { countOf, formatCount } from "@/lib/values/text";

export function Summary({ report: { counts, totals } }: { report: PricingReport }): ReactElement {
  const facts = [
    counts.changed > 0 ? `${formatCount(counts.changed)} would change` : "nothing would change",
    counts.unpriced > 0 && `${formatCount(counts.unpriced)} without a rate`,
    counts.typed > 0 && `${formatCount(counts.typed)} kept as typed`,
    counts.paid > 0 && `${formatCount(counts.paid)} kept as paid or billed`,
  ];
  return (
    <div className="flex flex-col gap-2">
      <p role="status" className="font-medium">
        {countOf(counts.finished, "finished call")}: {facts.filter(Boolean).join(", ")}.
      </p>
      <dl className="grid grid-cols-2 gap-px overflow-hidden rounded-md border bg-border lg:grid-cols-4">
        {RATED_FIELDS.map((field) => {
          const { changed, before, after } = totals[field];
          return (
            <div key={field} className="bg-card px-3 py-2 tabular-nums">
              <dt className="text-muted-foreground text-xs">{CALL_FIELDS[field].label}</dt>
              <dd className="font-semibold text-base">{formatRupees(after)}</dd>
              <dd className="text-muted-foreground text-xs">
                {changed > 0
                  ? `Now ${formatRupees(before)}. Changes on ${countOf(changed, "call")}`
                  : "No change"}
              </dd>
            </div>
          );
        })}
      </dl>
    </div>
  );
}
