import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { idArray } from "@/db/ids";
import { jobEvents } from "@/db/schema/phones";
import { IS_WAITING } from "@/lib/field/job-events/waiting";
import { selectInvoices } from "@/lib/money/invoices/select-invoices";
import { toRupees } from "@/lib/money/payments/account";
import { readAccounts } from "@/lib/money/payments/read-accounts";
import { METHOD_NAMES } from "@/lib/values/payment-method";
import { formatRupees } from "@/lib/values/rupees";

type Waiting = Pick<typeof jobEvents.$inferSelect, "callId" | "engineerId" | "paymentId">;
type WordsFor = (callId: number | null, engineerId: number | null) => string[];

/** What an engineer billed and took on a call, beyond the events that are `waiting`. It may have come before or after them. */
export async function readAlsoOnCall(db: Db, waiting: Waiting[]): Promise<WordsFor> {
  const ids = [...new Set(waiting.flatMap(({ callId }) => callId ?? []))];
  if (ids.length === 0) return () => [];
  const isListed = sql`call_id = any (${idArray(ids)})`;
  const sent = await db
    .select({ key: jobEvents.key, engineerId: jobEvents.engineerId })
    .from(jobEvents)
    .where(sql`${isListed} and not ${IS_WAITING}`);
  const invoices = await selectInvoices(db, sql`${isListed} and event_key is not null`);
  const accounts = await readAccounts(db, ids);
  return (callId, engineerId) => {
    const isHis = (row: { engineerId: number | null }): boolean =>
      engineerId !== null && row.engineerId === engineerId;
    const bills = invoices.filter(
      (bill) =>
        bill.callId === callId &&
        !bill.cancelled &&
        sent.some((event) => event.key === bill.eventKey && isHis(event)),
    );
    const taken = (accounts.find((account) => account.callId === callId)?.payments ?? []).filter(
      (payment) =>
        isHis(payment) && payment.amount > 0 && !waiting.some(({ paymentId }) => paymentId === payment.id),
    );
    return [
      ...bills.map(({ number, total }) => `Issued the bill ${number} of ${formatRupees(total)}`),
      ...taken.map(
        ({ amount, method }) => `Took ${formatRupees(toRupees(amount))} · ${METHOD_NAMES[method]}`,
      ),
    ];
  };
}
