import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { calls } from "@/db/schema/calls";
import { payments } from "@/db/schema/payments";
import type { Seller } from "@/lib/money/billing/billing";
import type { BilledJob, Buyer } from "@/lib/money/billing/document";
import { customerOf, jobOf } from "@/lib/money/billing/draw-up";
import { readSeller } from "@/lib/money/billing/read-billing";
import { findPayment } from "@/lib/money/payments/find-payment";
import type { Payment } from "@/lib/money/payments/payment";
import { EVERYONE, SYSTEM } from "@/lib/platform/access/actor";
import { lookupKeyInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { selectCalls } from "@/lib/service/calls/select-calls";
import { linkPaths, readToken } from "@/lib/service/tracking-links/link";
import { selectInvoices } from "./select-invoices";

/** The link to each payment's and refund's receipt, by its id. */
export async function receiptPaths(db: Db, callIds: number[]): Promise<Record<number, string>> {
  if (callIds.length === 0) return {};
  const rows = await db
    .select({ id: payments.id, createdAt: payments.createdAt })
    .from(payments)
    .where(sql`call_id in ${callIds} and adjusts_id is null`);
  return linkPaths(db, "payment", rows);
}

export type ReceiptPage = {
  seller: Seller;
  number: string;
  buyer: Buyer;
  job: BilledJob;
  payment: Pick<Payment, "amount" | "firstAmount" | "method" | "day" | "reference" | "takenByName" | "state">;
  /** The numbers of the call's invoices. With none, the payment is an advance. */
  invoices: string[];
};

/** It shows the payment as it stands, so one that was reversed says so. Null for a link that leads nowhere. */
export const openReceipt = query({
  roles: EVERYONE,
  input: z.object({ token: lookupKeyInput }),
  async run({ db, input }): Promise<ReceiptPage | null> {
    const link = await readToken(db, input.token, ["payment"]);
    if (!link?.exists) return null;
    const [found] = await queryRows<{ callId: number; profileId: number | null }>(
      db,
      sql`select call_id as "callId", (
        select coalesce(max(id) filter (where created_at <= payments.created_at), min(id)) from billing_profiles) as "profileId"
      from payments where id = ${link.id}`,
    );
    const [call] = found ? await selectCalls(db, SYSTEM, eq(calls.id, found.callId), []) : [];
    if (!call || !found?.profileId) return null;
    const { amount, firstAmount, method, day, reference, takenByName, state } = await findPayment(
      db,
      call.id,
      link.id,
    );
    const billed = await selectInvoices(
      db,
      sql`call_id = ${call.id} and corrects_id is null and cancelled_on is null`,
    );
    return {
      seller: await readSeller(db, found.profileId),
      number: `R-${link.id}`,
      buyer: billed.at(-1)?.buyer ?? customerOf(call),
      job: jobOf(call),
      payment: { amount, firstAmount, method, day, reference, takenByName, state },
      invoices: billed.map(({ number }) => number),
    };
  },
});
