import { and, eq, inArray, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { brandReceipts, invoiceCalls } from "@/db/schema/billing";
import { calls } from "@/db/schema/calls";
import type { BillDeed } from "@/lib/money/billing/bill-deed";
import { noteBill } from "@/lib/money/billing/draw-up";
import { refreshOpenInvoice } from "@/lib/money/billing/open-accounts";
import { lockBilling } from "@/lib/money/billing/read-billing";
import { refreshLate } from "@/lib/money/claims/late";
import { accountOf } from "@/lib/money/payments/owner";
import { lockAccounts } from "@/lib/money/payments/read-accounts";
import { followGst } from "@/lib/money/rates/follow-calls";
import type { Actor } from "@/lib/platform/access/actor";
import { Refusal } from "@/lib/platform/access/refusal";
import type { Invoice } from "./invoice";
import { findInvoice, selectBilledCalls } from "./select-invoices";

// What cancelling and crediting share.

/** Its contract or its calls, in the bin or not, and then the numbers. */
export async function lockInvoice(db: Db, id: number): Promise<Invoice> {
  const invoice = await findInvoice(db, id);
  await lockAccounts(db, (invoice.brandId ? await selectBilledCalls(db, id) : [invoice]).map(accountOf));
  await lockBilling(db);
  return findInvoice(db, id);
}

export async function tellCall(db: Db, actor: Actor, { callId }: Invoice, deed: BillDeed): Promise<void> {
  if (!callId) return;
  await noteBill(db, actor, [callId], deed);
  const { id, engineerId, jobStatusId } = calls;
  for (const call of await db.select({ id, engineerId, jobStatusId }).from(calls).where(eq(id, callId)))
    await followGst(db, actor, call);
}

/** A brand's calls can then be changed and billed again. Money entered against the invoice would be left on nothing. */
export async function freeCalls(db: Db, actor: Actor, { id, number, brandId }: Invoice): Promise<void> {
  if (!brandId) return;
  const reversed = db
    .select({ id: brandReceipts.reversesId })
    .from(brandReceipts)
    .where(sql`reverses_id is not null`);
  const stands = and(
    eq(brandReceipts.invoiceId, id),
    sql`reverses_id is null and not ${inArray(brandReceipts.id, reversed)}`,
  );
  if ((await db.$count(brandReceipts, stands)) > 0) {
    throw new Refusal(
      "conflict",
      `A receipt is entered against ${number}. Reverse it first, and enter it on the new invoice.`,
    );
  }
  const freed = await db
    .update(invoiceCalls)
    .set({ stands: false })
    .where(eq(invoiceCalls.invoiceId, id))
    .returning({ id: invoiceCalls.callId });
  await refreshOpenInvoice(db, { id });
  await refreshLate(db, sql`calls.id in (select call_id from invoice_calls where invoice_id = ${id})`);
  await noteBill(
    db,
    actor,
    freed.map((call) => call.id),
    { deed: "brandFreed", name: number },
  );
}
