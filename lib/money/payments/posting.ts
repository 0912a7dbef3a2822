import type { payments } from "@/db/schema/payments";
import type { Day } from "@/lib/values/day";
import type { Account, Paise, Taken } from "./account";
import type { Owner } from "./owner";

type Kind = (typeof payments.kind.enumValues)[number];

export type NewPayment = Pick<
  Taken,
  "amount" | "method" | "engineerId" | "atCounter" | "takenByName" | "day"
> & {
  reference?: string | null;
};

export type PaymentRow = NewPayment & Owner & { kind: Kind; adjustsId: number | null };
export type NotedRow = { callId: number; engineerId: number | null; day: Day | null; amount: Paise };

/** The rows that one change adds. Each is applied to its account at once, so the next rule sees it. */
export class Posting {
  readonly payments: PaymentRow[] = [];
  readonly noted: NotedRow[] = [];

  add(account: Account, kind: "payment" | "entered", payment: NewPayment): void {
    const { callId, contractId } = account;
    this.payments.push({ ...payment, callId, contractId, kind, adjustsId: null });
    const unchecked = { id: 0, check: null, imported: 0, reference: null, enteredByName: null };
    account.payments.push({ ...unchecked, ...payment, callId, contractId, firstAmount: payment.amount });
  }

  adjust(payment: Taken, amount: Paise, kind: "correction" | "reversal" = "correction"): void {
    if (amount === 0) return;
    this.payments.push({ ...payment, kind, adjustsId: payment.id, amount });
    payment.amount += amount;
  }

  note(account: Account, row: Omit<NotedRow, "callId">): void {
    if (row.amount === 0) return;
    this.noted.push({ ...row, callId: account.id });
    const { engineerId, day } = row;
    const same = account.receipts.find(
      (receipt) => receipt.sort === "noted" && receipt.engineerId === engineerId && receipt.day === day,
    );
    if (same) same.amount += row.amount;
    else account.receipts.push({ ...row, sort: "noted" });
  }
}
