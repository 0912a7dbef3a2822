import type { ReactElement } from "react";
import { TextField } from "@/components/form/form-field";
import { BillDialog, Warning } from "@/components/service/calls/bills/bill-dialog";
import { BuyerFields } from "@/components/service/calls/bills/editor/buyer-fields";
import { readRate, typedBuyer } from "@/components/service/calls/bills/editor/draft";
import { Figures, figuresOf } from "@/components/service/calls/bills/figures";
import { type DialogHost, useBillForm } from "@/components/service/calls/bills/use-bill-form";
import { labourLine } from "@/lib/money/billing/document";
import { priceLines } from "@/lib/money/billing/tax";
import { formatMonth } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { issueBrandInvoiceAction } from "../actions";
import type { BrandMonth } from "./brand-invoice";
import { describeUnbilled, describeUncharged } from "./wording";

export function BrandInvoiceDialog({
  brand,
  month,
  billing,
  today,
  ...host
}: BrandMonth & DialogHost): ReactElement {
  const { terms, unbilled, uncharged } = billing;
  const isTaxed = terms.scheme === "regular";
  const { form, close } = useBillForm({
    ...host,
    defaultValues: {
      buyer: typedBuyer(terms, billing.buyer),
      hsn: terms.labourHsn,
      gstRate: String(terms.gstRate),
    },
    standing: unbilled.amount,
    save: (values, key, shown) =>
      issueBrandInvoiceAction({ ...values, brandId: brand.id, month, shown }, key),
    done: ({ number, total }) => `Issued ${number} for ${formatRupees(total)}`,
  });
  const { buyer, gstRate: typedRate } = form.watch();
  const gstRate = readRate(typedRate);
  const amount = Number(unbilled.amount) > 0 ? unbilled.amount : "0.00";
  const lines = [{ ...labourLine(terms, "", amount), gstRate: gstRate ?? 0 }];
  const priced = priceLines(terms, { lines, pricesIncludeTax: false, state: buyer.state });

  return (
    <BillDialog
      {...{ form, close }}
      title={`Invoice to ${brand.name} for ${formatMonth(month)}`}
      description={`${describeUnbilled(unbilled, isTaxed)}. The list of calls is attached.`}
      submitLabel={gstRate === null ? "Issue invoice" : `Issue invoice for ${formatRupees(priced.total)}`}
      className="max-w-2xl"
    >
      <div className="flex flex-col gap-2 empty:hidden">
        {month >= today.slice(0, 7) && (
          <Warning>
            {formatMonth(month)} has not ended. Calls finished from now on go on the next month's invoice.
          </Warning>
        )}
        {uncharged > 0 && (
          <Warning>
            {describeUncharged(uncharged)}. Whatever is charged later goes on the next month's invoice.
          </Warning>
        )}
      </div>
      <BuyerFields terms={terms} interState={priced.interState} />
      {isTaxed && !buyer.gstin.trim() && (
        <Warning>
          The brand has no GSTIN here, so it cannot claim this GST and may send the invoice back.
        </Warning>
      )}
      {isTaxed && (
        <div className="grid grid-cols-2 gap-3">
          <TextField form={form} name="hsn" label="SAC" inputMode="numeric" />
          <TextField form={form} name="gstRate" label="GST %" inputMode="decimal" />
        </div>
      )}
      {gstRate !== null && <Figures figures={figuresOf(priced, terms.state)} />}
      <p className="text-muted-foreground">
        Issuing it freezes these calls' charges, brand, warranty and GD Date, until it is cancelled or wholly
        credited.
      </p>
    </BillDialog>
  );
}
