import type { ReactElement } from "react";
import { add } from "@/lib/money/billing/tax";
import type { BilledCall } from "@/lib/money/invoices/invoice";
import { formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { SumRow } from "./facts";
import { type PaperColumn, PaperTable } from "./paper-table";

const CHARGES = [
  ["serviceCharge", "Service charge"],
  ["incentive", "Incentive"],
  ["nps", "NPS"],
  ["approval", "Approval"],
] as const;

function columnsFor(calls: BilledCall[]): PaperColumn<BilledCall>[] {
  const used = CHARGES.filter(([charge]) => calls.some((call) => Number(call[charge]) !== 0));
  return [
    { heading: "Call number", kind: "title", text: (call) => call.callNumber ?? "No number" },
    { heading: "GD date", text: (call) => formatDay(call.gdDate) },
    { heading: "Product", kind: "words", text: (call) => call.product },
    ...used.map(([charge, heading]) => ({
      heading,
      text: (call: BilledCall) => call[charge] && formatRupees(call[charge]),
    })),
    { heading: "Amount", text: (call) => formatRupees(call.amount) },
  ];
}

/** What a brand's invoice is for. It starts on a page of its own. */
export function CallList({ number, calls }: { number: string; calls: BilledCall[] }): ReactElement {
  return (
    <section className="mt-8 break-before-page print:mt-0">
      <h2 className="mb-2 font-semibold text-base">Calls billed in {number}</h2>

      <PaperTable label="Calls" columns={columnsFor(calls)} rows={calls} />
      <dl className="break-before-avoid pt-1">
        <SumRow
          isResult
          label={`Total of ${countOf(calls.length, "call")}`}
          amount={add(calls.map(({ amount }) => amount))}
        />
      </dl>
    </section>
  );
}
