import type { ReactElement } from "react";
import { describeBillingDeed, describeBillLine } from "@/lib/field/job-events/bill-words";
import type { BillingDeed } from "@/lib/field/job-events/job-event";
import type { LateLine } from "@/lib/field/late-work/late-work";
import { formatRupees } from "@/lib/values/rupees";

function noteOn({ kind, refusal }: BillingDeed, { counted, reason }: LateLine): string {
  if (counted)
    return kind === "invoice"
      ? `It is ${refusal ? "now " : ""}issued. Open the call to send it to the customer, or to cancel it.`
      : "It is on the call.";
  const why =
    { inBin: "Nothing is billed in the bin.", erased: "There is no call to hold it." }[reason as string] ??
    refusal;
  if (kind !== "invoice") return `It is not recorded. ${why}`;
  const remedy =
    { erased: "see that they get the right bill", inBin: "restore the call and check it under its Bills" }[
      reason as string
    ] ?? "check it under the call's Bills";
  return `It is not issued. ${why} The customer has seen this total, so ${remedy}.`;
}

/** A bill, an estimate or its answer, in full. */
export function BillLine({ deed, line }: { deed: BillingDeed; line: LateLine }): ReactElement {
  const { name, address, gstin } = ("lines" in deed && deed.buyer) || {};
  const buyer = [name, address, gstin].filter(Boolean).join(", ");
  return (
    <>
      <strong className="font-semibold">{describeBillingDeed(deed)}</strong>
      {"lines" in deed && (
        <>
          {deed.pricesIncludeTax ? ", at prices that include any GST" : ", at prices before any GST"}
          <ul className="list-disc pl-5 tabular-nums">
            {deed.lines.map((each, index) => (
              <li key={index}>{describeBillLine(each)}</li>
            ))}
          </ul>
        </>
      )}
      {buyer && <p>To {buyer}</p>}
      {deed.kind === "estimate" && deed.visitingCharge && (
        <p>Visiting charge if declined: {formatRupees(deed.visitingCharge)}</p>
      )}
      <p className="text-muted-foreground">{noteOn(deed, line)}</p>
    </>
  );
}
