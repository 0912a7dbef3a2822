import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { type Db, queryRows } from "@/db/connection";
import { invoices } from "@/db/schema/billing";
import type { Seller } from "@/lib/money/billing/billing";
import { readBilling, readSeller } from "@/lib/money/billing/read-billing";
import { EVERYONE } from "@/lib/platform/access/actor";
import { lookupKeyInput } from "@/lib/platform/access/inputs";
import { query } from "@/lib/platform/access/operation";
import { readToken, trackingPath } from "@/lib/service/tracking-links/link";
import { upiLink } from "@/lib/values/upi";
import type { BilledCall, Invoice } from "./invoice";
import { findInvoice, notesOf, selectBilledCalls } from "./select-invoices";

export type BillPage = {
  /** As on the invoice's day. */
  seller: Seller;
  invoice: Invoice;
  /** Those that stand. */
  notes: Pick<Invoice, "number" | "day" | "total" | "path">[];
  calls: BilledCall[];
  /** For the balance, to today's UPI address: an old one may be closed. */
  upi: { upiId: string; link: string } | null;
  /** The tracking page of a finished job, where it is rated. */
  ratePath: string | null;
};

/** The engineer holds the bill's link too, so only a link that came with the call's own token leads to that. */
async function ratePathOf(db: Db, callId: number | null, job: string): Promise<string | null> {
  if (callId === null) return null;
  const finished = await queryRows(
    db,
    sql`select calls.id from calls join job_statuses s on s.id = job_status_id
      where calls.id = ${callId} and deleted_at is null and s.outcome = 'finished'`,
  );
  if (finished.length === 0) return null;
  const given = await readToken(db, job, ["call"]);
  return trackingPath(db, given?.exists && given.id === callId ? "call" : "view", callId);
}

/** An invoice or a credit note, for whoever has its link. Null for one that leads nowhere. */
export const openBill = query({
  roles: EVERYONE,
  input: z.object({ token: lookupKeyInput, job: lookupKeyInput.optional() }),
  async run({ db, input: { token, job = "" } }): Promise<BillPage | null> {
    if (!/^[\da-f]{32}$/.test(token)) return null;
    const [found] = await db
      .select({ id: invoices.id, profileId: invoices.profileId, callId: invoices.callId })
      .from(invoices)
      .where(eq(invoices.token, token));
    if (!found) return null;
    const invoice = await findInvoice(db, found.id);
    const { upiId, legalName = "" } = (await readBilling(db)) ?? {};
    const notes = (await notesOf(db, found.id)).filter(({ cancelled }) => !cancelled);
    return {
      seller: await readSeller(db, found.profileId),
      invoice,
      notes: notes.map(({ number, day, total, path }) => ({ number, day, total, path })),
      calls: await selectBilledCalls(db, found.id),
      upi:
        upiId && Number(invoice.balance) > 0
          ? { upiId, link: upiLink({ upiId, legalName }, invoice.balance, invoice.number) }
          : null,
      ratePath: invoice.corrects || invoice.cancelled ? null : await ratePathOf(db, found.callId, job),
    };
  },
});
