import { sql } from "drizzle-orm";
import type { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { idArray } from "@/db/ids";
import { findMaster } from "@/lib/directory/masters/records";
import { labourLine } from "@/lib/money/billing/document";
import { drawUp, noteBill } from "@/lib/money/billing/draw-up";
import { ACCOUNTS, buyerInput } from "@/lib/money/billing/inputs";
import { refreshOpenInvoice } from "@/lib/money/billing/open-accounts";
import { lockBilling, needBilling } from "@/lib/money/billing/read-billing";
import { DUE_FROM_BRAND } from "@/lib/money/claims/claimed";
import { refreshLate } from "@/lib/money/claims/late";
import { holdClaims } from "@/lib/money/claims/unpaid";
import type { Invoice } from "@/lib/money/invoices/invoice";
import { findInvoice } from "@/lib/money/invoices/select-invoices";
import { checkAddress, NUMBER_CONSTRAINTS, storeInvoice } from "@/lib/money/invoices/store-invoice";
import type { Actor } from "@/lib/platform/access/actor";
import { gstRateInput, hsnInput, moneyInput } from "@/lib/platform/access/inputs";
import { command } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { type Day, formatMonth } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { mayBeBilled, monthOfBrand, standingInvoice, tally, toBill, usualBuyer } from "./brand-month";

const brandInvoiceInput = monthOfBrand.extend({
  /** By default as on the brand's last invoice. */
  buyer: buyerInput.nullish(),
  hsn: hsnInput.optional(),
  gstRate: gstRateInput.optional(),
  /** The amount before GST that the user was shown. */
  shown: moneyInput.optional(),
});

export async function addBrandInvoice(
  db: Db,
  actor: Actor,
  input: z.output<typeof brandInvoiceInput>,
  dated?: Day,
): Promise<Invoice> {
  const { brandId, month } = input;
  if (month > today().slice(0, 7))
    throw Refusal.onField("conflict", "month", `${formatMonth(month)} has not begun`);
  await holdClaims(db);
  // The share lock holds off deleting the brand.
  const { name } = await findMaster(db, "brand", brandId, "key share");
  const locked = await queryRows<{ id: number }>(
    db,
    sql`select id from calls where ${toBill(input)} order by id for no key update`,
  );
  await lockBilling(db);
  const [billing, earlier] = [await needBilling(db), await standingInvoice(db, input)];
  if (earlier)
    throw new Refusal(
      "conflict",
      `${earlier.number} already bills ${name} for ${formatMonth(month)}. Later calls go on the next month's invoice.`,
    );
  const billed = sql`calls.id = any (${idArray(locked.map(({ id }) => id))}) and ${toBill(input)}`;
  const { calls, late, amount } = await tally(db, month, billed);
  if (Number(amount) <= 0)
    throw new Refusal("conflict", `${name} has no charges to bill for ${formatMonth(month)}`);
  if ((input.shown ?? amount) !== amount) {
    throw new Refusal(
      "conflict",
      `The calls now come to ${formatRupees(amount)} before GST. Check them and try again.`,
    );
  }

  const usual = await usualBuyer(db, brandId);
  const words = `Warranty service for ${formatMonth(month)}: ${countOf(calls, "call")}${late > 0 ? `, ${late} from earlier months` : ""}, as listed`;
  const line = labourLine(billing, words, amount);
  const lines = [{ ...line, hsn: input.hsn ?? line.hsn, gstRate: input.gstRate ?? line.gstRate }];
  const drawn = drawUp(billing, { buyer: input.buyer ?? usual, pricesIncludeTax: false, lines }, usual, null);
  checkAddress(billing, drawn);
  const { id, number } = await storeInvoice(
    db,
    actor,
    { billing, kind: "brand", day: dated ?? today() },
    { ...drawn, brandId, brandMonth: month },
  );
  const listed = await queryRows<{ id: number }>(
    db,
    sql`insert into invoice_calls (invoice_id, call_id, call_number, gd_date, customer_name, product, service_charge, incentive, nps, approval, amount)
    select ${id}, calls.id, call_number, gd_date, customer_name, (select name from products where id = product_id),
      service_charge, incentive, nps, approval, ${DUE_FROM_BRAND}
    from calls where ${billed} returning call_id as id`,
  );
  await refreshOpenInvoice(db, { id });
  await refreshLate(db, mayBeBilled(input));
  await noteBill(
    db,
    actor,
    listed.map((call) => call.id),
    { deed: "brandBilled", name: number },
  );
  return findInvoice(db, id);
}

export const issueBrandInvoice = command({
  ...ACCOUNTS,
  keyedAs: "issueBrandInvoice",
  input: brandInvoiceInput,
  lane: "long",
  constraints: NUMBER_CONSTRAINTS,
  run: ({ db, actor, input }): Promise<Invoice> => addBrandInvoice(db, actor, input),
});
