import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { less, smaller } from "@/lib/money/billing/tax";
import type { Estimate } from "@/lib/money/estimates/estimate";
import type { CallBills } from "@/lib/money/invoices/call-bills";
import type { Invoice } from "@/lib/money/invoices/invoice";
import { startingLines } from "@/lib/money/invoices/starting-lines";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { issueInvoiceAction } from "../actions";
import { BillDialog, Warning } from "../bill-dialog";
import type { Figure } from "../figures";
import { chatLink, sharedInvoice } from "../share-links";
import { paidOver } from "../standing";
import { type DialogHost, useBillForm } from "../use-bill-form";
import type { BilledCall } from "./add-line";
import { reckon, typedLine } from "./draft";
import { Editor } from "./editor";
import { type Copied, invoiceStart, invoiceWarnings, otherStarts } from "./starts";

function afterPayment(total: Money, paid: Money): Figure[] {
  const used = smaller(total, paid);
  return [
    { label: "Paid", amount: used },
    { label: "Balance", amount: less(total, used), strong: true },
    ...(used === paid ? [] : [{ label: "Paid beyond this invoice", amount: less(paid, used) }]),
  ];
}

type Props = DialogHost & {
  call: BilledCall;
  bills: CallBills;
  copyOf?: Copied;
  /** For a screen that will not list the invoice, and so has no other way to send it. */
  offersChat?: boolean;
};

export function InvoiceDialog({ call, bills, copyOf, offersChat, ...host }: Props): ReactElement {
  const { terms } = bills;
  const unissuedId = copyOf && "refusal" in copyOf ? copyOf.id : undefined;
  const [start, setStart] = useState(() => invoiceStart(bills, copyOf));
  const chat = (invoice: Invoice): { label: string; onClick: () => void } => ({
    label: "WhatsApp",
    onClick: () =>
      window.open(chatLink(sharedInvoice(invoice, terms.legalName), location.origin), "_blank", "noreferrer"),
  });
  const { form, close } = useBillForm({
    ...host,
    defaultValues: start.draft,
    standing: {
      seenInvoices: bills.invoices.filter(({ corrects }) => !corrects).length,
      seenVersion: bills.estimates.length,
    },
    save: ({ visitingCharge: _, ...draft }, key, seen) =>
      issueInvoiceAction(
        { ...draft, ...seen, callId: call.id, unissuedId, shown: reckon(terms, draft).shown },
        key,
      ),
    done: ({ number, total }) => `Issued ${number} for ${formatRupees(total)}`,
    next: offersChat ? chat : undefined,
  });
  const draft = form.watch();
  const reckoned = reckon(terms, draft);
  const isAllCovered = draft.lines.every(({ covered }) => covered);
  const started = (estimate: Estimate): string => `Started from estimate ${estimate.version}`;
  const others = otherStarts(bills).filter((estimate) => !start.from.startsWith(started(estimate)));

  function takeEstimate(estimate: Estimate): void {
    const { lines, pricesIncludeTax } = startingLines(
      terms,
      { ...estimate, state: "approved" },
      bills.fitted,
    );
    form.reset({ ...draft, pricesIncludeTax, lines: lines.map(typedLine) }, { keepDefaultValues: true });
    setStart({ ...start, from: `${started(estimate)}.` });
  }

  return (
    <BillDialog
      {...{ form, close }}
      title={`Invoice to ${start.draft.buyer.name}`}
      description={`${start.from} Once issued, it cannot be edited.`}
      submitLabel={
        reckoned.shown && !isAllCovered
          ? `Issue invoice for ${formatRupees(reckoned.shown)}`
          : "Issue invoice"
      }
      className="max-w-6xl"
    >
      <div className="flex flex-col gap-2 empty:hidden">
        {invoiceWarnings(bills, reckoned.total, draft.lines).map((warning) => (
          <Warning key={warning}>{warning}</Warning>
        ))}
        {others.map((estimate) => (
          <Button
            key={estimate.id}
            variant="outline"
            size="sm"
            className="self-start"
            onClick={() => takeEstimate(estimate)}
          >
            Use the lines of {estimate.state === "approved" ? "approved" : "unanswered"} estimate{" "}
            {estimate.version}, {formatRupees(estimate.total)}
          </Button>
        ))}
      </div>
      <Editor {...{ call, bills, draft, reckoned }} after={afterPayment(reckoned.total, paidOver(bills))} />
    </BillDialog>
  );
}
