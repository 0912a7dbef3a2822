import type { ReactElement, ReactNode } from "react";
import type { BilledJob, Buyer } from "@/lib/money/billing/document";
import { formatState, stateOfGstin } from "@/lib/values/gst";
import { Facts, Titled } from "./facts";

type Props = { title: string; buyer: Buyer; job: BilledJob | null; facts?: Record<string, ReactNode> };

/** Whom the document is for, and which job it is about. */
export function Parties({ title, buyer, job, facts }: Props): ReactElement {
  // A firm is where its GSTIN says, even when the place of supply is elsewhere.
  const state = stateOfGstin(buyer.gstin) ?? buyer.state;
  return (
    <section className="grid grid-cols-2 gap-x-6 gap-y-3 py-3 phone:grid-cols-1">
      <Titled title={title}>
        <p className="font-semibold">{buyer.name}</p>
        <p>{buyer.address}</p>
        <Facts facts={{ State: state && formatState(state), GSTIN: buyer.gstin, Phone: buyer.phone }} />
      </Titled>
      <Facts
        facts={{
          "Call number": job?.callNumber,
          Contract: job?.contractNumber,
          Appliance: job?.appliance,
          Model: job?.model,
          "Serial number": job?.serial,
          ...facts,
        }}
      />
    </section>
  );
}
