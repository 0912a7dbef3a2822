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
import { type AccountId, accountOf, type Owner } from "@/lib/money/payments/owner";
import { ofAccounts } from "@/lib/money/payments/owner-sql";
import type { Payment } from "@/lib/money/payments/payment";
import { findSoldContract } from "@/lib/money/payments/sold-contract";
import { EVERYONE, SYSTEM } from "@/lib/platform/access/actor";
import { lookupKeyInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { selectCalls } from "@/lib/service/calls/select-calls";
import { linkPaths, readToken } from "@/lib/service/tracking-links/link";
import { selectInvoices } from "./select-invoices";

/** The link to each payment's and refund's receipt, by its id. */
export async function receiptPaths(db: Db, ids: AccountId[]): Promise<Record<number, string>> {
  if (ids.length === 0) return {};
  const rows = await db
    .select({ id: payments.id, createdAt: payments.createdAt })
    .from(payments)
    .where(sql`${ofAccounts(ids)} and adjusts_id is null`);
  return linkPaths(db, "payment", rows);
}

export type ReceiptPage = {
  seller: Seller;
  number: string;
  buyer: Buyer;
  job: BilledJob;
  payment: Pick<Payment, "amount" | "firstAmount" | "method" | "day" | "reference" | "takenByName" | "state">;
  /** The numbers of its call's or contract's invoices. With none, the payment is an advance. */
  invoices: string[];
};

async function paidFor(
  db: Db,
  { callId, contractId }: Owner,
): Promise<{ customer: Buyer; job: BilledJob } | undefined> {
  if (contractId) return findSoldContract(db, contractId);
  const [call] = await selectCalls(db, SYSTEM, eq(calls.id, callId ?? 0), []);
  return call && { customer: customerOf(call), job: jobOf(call) };
}

/** It shows the payment as it stands, so one that was reversed says so. Null for a link that leads nowhere. */
export const openReceipt = query({
  roles: EVERYONE,
  input: z.object({ token: lookupKeyInput }),
  async run({ db, input }): Promise<ReceiptPage | null> {
    const link = await readToken(db, input.token, ["payment"]);
    if (!link?.exists) return null;
    const [found] = await queryRows<Owner & { profileId: number | null }>(
      db,
      sql`select call_id as "callId", contract_id as "contractId", (
        select coalesce(max(id) filter (where created_at <= payments.created_at), min(id)) from billing_profiles) as "profileId"
      from payments where id = ${link.id}`,
    );
    const about = found && (await paidFor(db, found));
    if (!about || !found.profileId) return null;
    const { amount, firstAmount, method, day, reference, takenByName, state } = await findPayment(
      db,
      accountOf(found),
      link.id,
    );
    const billed = await selectInvoices(
      db,
      sql`${ofAccounts([accountOf(found)])} and corrects_id is null and cancelled_on is null`,
    );
    return {
      seller: await readSeller(db, found.profileId),
      number: `R-${link.id}`,
      buyer: billed.at(-1)?.buyer ?? about.customer,
      job: about.job,
      payment: { amount, firstAmount, method, day, reference, takenByName, state },
      invoices: billed.map(({ number }) => number),
    };
  },
});
