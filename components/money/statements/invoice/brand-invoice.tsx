import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { readScreenQuery } from "@/components/client/read-screen-query";
import { useOnDemand } from "@/components/client/use-on-demand";
import { billPath } from "@/components/service/calls/bills/bill-path";
import { StateBadge } from "@/components/service/calls/bills/document-row";
import { ShareLinks, sharedInvoice } from "@/components/service/calls/bills/share-links";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { BrandBilling } from "@/lib/money/brand-invoices/brand-month";
import { type Day, formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { describeUnbilled, describeUncharged } from "./wording";

const loadDialog = (): Promise<typeof import("./brand-invoice-dialog")> => import("./brand-invoice-dialog");

export type BrandMonth = {
  brand: { id: number; name: string };
  month: string;
  billing: BrandBilling;
  today: Day;
};

/** The month's invoice to the brand, or what it would hold. */
export function BrandInvoice({ stale, ...about }: BrandMonth & { stale: boolean }): ReactElement {
  const { brand, month, billing } = about;
  const { terms, invoice, unbilled, uncharged } = billing;
  const router = useRouter();
  const [issuing, setIssuing] = useState(false);
  const dialog = useOnDemand(loadDialog, issuing);
  const calls = describeUnbilled(unbilled, terms.scheme === "regular");
  const hasCharges = Number(unbilled.amount) > 0;

  function reload(): void {
    // Without a connection, a refresh would swap the page for the browser's error screen.
    readScreenQuery("previewBrandInvoice", { brandId: brand.id, month }).then(
      () => router.refresh(),
      () => undefined,
    );
  }

  return (
    <section
      aria-label="Invoice to the brand"
      className="flex min-h-10 shrink-0 flex-wrap items-center justify-between gap-x-4 gap-y-1 rounded-md border bg-card px-3 py-1.5 tabular-nums print:hidden"
    >
      <div className="wrap-anywhere flex-1 basis-64">
        {invoice ? (
          <p>
            <Link href={billPath(invoice.id)} className="link font-medium">
              {invoice.number}
            </Link>{" "}
            <StateBadge state={invoice.state} /> {formatRupees(invoice.total)} on {formatDay(invoice.day)} ·
            Balance <span className="font-medium">{formatRupees(invoice.balance)}</span> · The charges of its
            calls are frozen.
          </p>
        ) : (
          <p>{hasCharges ? `Not invoiced yet: ${calls}.` : "There is nothing to invoice for this month."}</p>
        )}
        {invoice && unbilled.calls > 0 && <p className="text-warning">To go on the next invoice: {calls}.</p>}
        {uncharged > 0 && <p className="text-muted-foreground">{describeUncharged(uncharged)}.</p>}
      </div>
      {invoice && <ShareLinks {...sharedInvoice(invoice, terms.legalName)} />}
      {!invoice && hasCharges && (
        <Button variant="outline" size="sm" disabled={stale} onClick={() => setIssuing(true)}>
          Invoice the brand
        </Button>
      )}
      {issuing && dialog && (
        <dialog.BrandInvoiceDialog {...about} onChanged={reload} onClose={() => setIssuing(false)} />
      )}
    </section>
  );
}
