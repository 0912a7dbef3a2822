import { sql } from "drizzle-orm";
import { queryJson } from "@/db/connection";
import { brandReceipts } from "@/db/schema/billing";
import { REPEATED_IN } from "@/lib/money/billing/booked";
import { ACCOUNTS } from "@/lib/money/billing/inputs";
import { refreshOpenInvoice } from "@/lib/money/billing/open-accounts";
import { lockBilling } from "@/lib/money/billing/read-billing";
import { add, less } from "@/lib/money/billing/tax";
import type { Invoice } from "@/lib/money/invoices/invoice";
import { findInvoice } from "@/lib/money/invoices/select-invoices";
import { amountInput, byId, dayInput, moneyInput, orEmpty, textInput } from "@/lib/platform/access/inputs";
import { command, query } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import type { Day } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { SHORT_TEXT } from "@/lib/values/text";

/** What one payout file, or one receipt that was typed, pays of a brand's invoice. */
export type Settlement = {
  payoutId: number | null;
  receiptId: number | null;
  /** The file's name, or the receipt's reference. */
  name: string | null;
  day: Day;
  /** What reached the bank. */
  amount: Money;
  tds: Money;
  reversed: boolean;
  /** The later file that has this receipt's money, and counts in its place. */
  repeatedIn: string | null;
};

/** Oldest first. */
export const listSettlements = query({
  ...ACCOUNTS,
  input: byId,
  async run({ db, input }): Promise<Settlement[]> {
    const { id } = await findInvoice(db, input.id);
    return queryJson(
      db,
      sql`select "payoutId", "receiptId", name, day, amount::text, tds::text, reversed, "repeatedIn" from (
        select payout.id as "payoutId", null::integer as "receiptId", file_name as name, day, created_at,
          sum(paid + gst - tds - withheld) as amount, sum(tds + withheld) as tds, false as reversed, null as "repeatedIn"
        from invoice_calls join brand_payout_lines using (call_id) join brand_payouts payout on payout.id = payout_id
        where invoice_id = ${id} and stands group by payout.id having sum(paid + gst) <> 0
        union all
        select null, id, reference, day, created_at, amount, tds, exists (select from brand_receipts where reverses_id = r.id),
          ${REPEATED_IN}
        from brand_receipts r where invoice_id = ${id} and reverses_id is null
      ) settled order by day, created_at`,
    );
  },
});

/** For money that no payout file shows, such as GST that the brand pays apart. */
export const recordBrandReceipt = command({
  ...ACCOUNTS,
  keyedAs: "recordBrandReceipt",
  input: byId.extend({
    amount: amountInput,
    tds: orEmpty(amountInput).default(null),
    day: orEmpty(dayInput.refine((day) => day <= today(), "Must not be in the future")).default(null),
    reference: orEmpty(textInput(SHORT_TEXT)).default(null),
    /** What the user was shown as due. */
    seenBalance: moneyInput.optional(),
  }),
  async run({ db, actor, input: { id, amount, reference, ...input } }): Promise<Invoice> {
    await lockBilling(db);
    const { brandId, state, number, balance } = await findInvoice(db, id);
    if (!brandId) throw new Refusal("conflict", "A customer's payment is entered on the call");
    if (state !== "unpaid" && state !== "partPaid")
      throw new Refusal("conflict", `Nothing is due on ${number}`);
    if ((input.seenBalance ?? balance) !== balance) {
      throw new Refusal(
        "conflict",
        `What is due on ${number} is now ${formatRupees(balance)}. Check that this receipt is not already entered.`,
      );
    }
    const tds = input.tds ?? "0.00";
    const settles = add([amount, tds]);
    if (settles === "0.00") throw Refusal.onField("invalid", "amount", "Must be more than ₹0");
    if (Number(less(settles, balance)) > 1)
      throw Refusal.onField("conflict", "amount", `Only ${formatRupees(balance)} is due on ${number}`);
    await db
      .insert(brandReceipts)
      .values({ invoiceId: id, amount, tds, reference, day: input.day ?? today(), byName: actor.name });
    await refreshOpenInvoice(db, { id });
    return findInvoice(db, id);
  },
});

/** Adds its opposite. Reversing it again changes nothing. */
export const reverseBrandReceipt = command({
  ...ACCOUNTS,
  input: byId,
  async run({ db, actor, input: { id } }): Promise<Invoice> {
    const [receipt] = await db.select().from(brandReceipts).where(sql`id = ${id} and reverses_id is null`);
    if (!receipt) throw new Refusal("notFound", "There is no such receipt");
    const { invoiceId, amount, tds, day } = receipt;
    await db
      .insert(brandReceipts)
      .values({
        invoiceId,
        amount: less("0.00", amount),
        tds: less("0.00", tds),
        day,
        reversesId: id,
        byName: actor.name,
      })
      .onConflictDoNothing();
    await refreshOpenInvoice(db, { id: invoiceId });
    return findInvoice(db, invoiceId);
  },
});
