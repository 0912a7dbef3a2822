import { eq, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryJson } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { warranties } from "@/db/schema/masters";
import { type Cover, coverOf } from "@/lib/directory/appliances/cover";
import { recordOf } from "@/lib/directory/customers/record";
import type { BillingTerms } from "@/lib/money/billing/billing";
import { correctedBuyers } from "@/lib/money/billing/corrected-buyer";
import type { Buyer } from "@/lib/money/billing/document";
import { customerOf } from "@/lib/money/billing/draw-up";
import { readBilling, termsOf } from "@/lib/money/billing/read-billing";
import { add, less } from "@/lib/money/billing/tax";
import type { Estimate } from "@/lib/money/estimates/estimate";
import { selectEstimates } from "@/lib/money/estimates/select-estimates";
import { STAFF } from "@/lib/platform/access/actor";
import { hasDuty } from "@/lib/platform/access/duties";
import { idInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import type { Call } from "@/lib/service/calls/call";
import { callNotFound, selectCalls } from "@/lib/service/calls/select-calls";
import type { Money } from "@/lib/values/money";
import { readUnbilledParts } from "./fitted-parts";
import type { Invoice } from "./invoice";
import { receiptPaths } from "./receipts";
import { selectInvoices } from "./select-invoices";
import { type FittedPart, underCover } from "./starting-lines";
import { readUnissuedBills, type UnissuedBill } from "./unissued";

export type CallBills = {
  terms: BillingTerms;
  brandPays: boolean;
  /** The contract on the call's appliance. */
  cover: Cover | null;
  customer: Buyer;
  /** Whom a new bill is made out to: the customer as corrected, or the firm that their last bill since named. */
  buyer: Buyer;
  /** These three are oldest first. */
  estimates: Estimate[];
  invoices: Invoice[];
  unissued: UnissuedBill[];
  /** The brand's share, for those who keep the accounts. */
  brandInvoice: (Pick<Invoice, "id" | "number" | "day"> & { amount: Money }) | null;
  /** Fitted, and on no invoice yet. */
  fitted: FittedPart[];
  paid: Money;
  /** Invoices less credit notes and payments. It is negative after an advance, or when a refund is due. */
  due: Money;
  /** By payment's id. */
  receipts: Record<number, string>;
  mayBill: boolean;
};

async function usualBuyer(db: Db, call: Call): Promise<Buyer> {
  const corrected = (await correctedBuyers(db, [call.id])).get(call.id);
  const customer = { ...customerOf(call), ...corrected };
  if (customer.gstin) return customer;
  const { main, numbers } = await recordOf(db, call.contactNumber);
  const since = (corrected && main?.correctedAt?.toISOString()) ?? "-infinity";
  const [last] = await queryJson<{ buyer: Buyer }>(
    db,
    sql`select buyer from invoices where call_id in (select id from calls where ${inArray(sql`contact_number`, numbers)})
      and created_at > ${since}::text::timestamptz
    order by id desc limit 1`,
  );
  return last?.buyer.gstin ? { ...last.buyer, phone: customer.phone } : customer;
}

/** Null for a centre that has not set up billing. */
export const listCallBills = query({
  roles: STAFF,
  input: z.object({ callId: idInput }),
  async run({ db, actor, input: { callId } }): Promise<CallBills | null> {
    const [call] = await selectCalls(db, actor, eq(calls.id, callId), []);
    if (!call || (call.inBin && actor.role !== "admin")) throw callNotFound();
    const billing = await readBilling(db);
    if (!billing) return null;
    const keepsAccounts = hasDuty(actor, "accounts");
    const invoices = await selectInvoices(db, sql`call_id = ${callId}`);
    const [brandInvoice = null] = await queryJson<CallBills["brandInvoice"]>(
      db,
      sql`select id, number, day, amount::text from invoice_calls billed join invoices on id = invoice_id
      where billed.call_id = ${callId} and stands and ${keepsAccounts}`,
    );
    const standing = invoices.filter(({ cancelled, corrects }) => !cancelled && !corrects);
    const [{ cover } = { cover: null }] = await queryJson<Pick<CallBills, "cover">>(
      db,
      sql`select ${coverOf("calls")} as cover from calls where id = ${callId}`,
    );
    const paid = call.collected ?? "0.00";
    return {
      terms: termsOf(billing),
      brandPays: (await db.$count(warranties, sql`id = ${call.warrantyId} and brand_pays`)) > 0,
      customer: customerOf(call),
      buyer: await usualBuyer(db, call),
      estimates: await selectEstimates(db, sql`call_id = ${callId} order by version`),
      ...{ invoices, brandInvoice, paid, cover },
      unissued: await readUnissuedBills(db, callId),
      fitted: underCover(await readUnbilledParts(db, [callId]), cover),
      due: less(add(standing.map(({ total, credited }) => less(total, credited))), paid),
      receipts: await receiptPaths(db, [callId]),
      mayBill: keepsAccounts && !call.inBin,
    };
  },
});
