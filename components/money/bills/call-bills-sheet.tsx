import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { BillsSection } from "@/components/service/calls/bills/bills-section";
import { useLiveQuery } from "@/components/service/calls/bills/use-live-query";
import { dotted } from "@/components/service/calls/parts/line-facts";
import { Section } from "@/components/service/calls/view/section";
import { DocumentLines } from "./document-lines";
import { CallLink, SheetFrame } from "./sheet-frame";

/** The Bills section of a call's View, with the lines of its latest estimate. */
export function CallBillsSheet({ id, onClose }: { id: number; onClose: () => void }): ReactElement {
  const { data: bills, error, refresh } = useLiveQuery("listCallBills", { callId: id }, useRouter().refresh);
  const estimate = bills?.estimates.at(-1);
  const job = (estimate ?? bills?.invoices.at(-1))?.job;
  return (
    <SheetFrame
      title="Bills of the call"
      description={bills ? dotted(job?.callNumber, bills.buyer.name, job?.appliance) : undefined}
      links={<CallLink id={id} />}
      {...{ error, onClose }}
    >
      {bills && (
        <>
          <BillsSection call={{ id }} {...{ bills, refresh }} />
          {estimate && (
            <Section title={`Lines of estimate ${estimate.version}`}>
              <DocumentLines document={estimate} sellerState={bills.terms.state} />
            </Section>
          )}
        </>
      )}
    </SheetFrame>
  );
}
