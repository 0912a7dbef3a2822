import type { CallBills } from "@/lib/money/invoices/call-bills";
import { type Invoice, stillBills } from "@/lib/money/invoices/invoice";
import type { Money } from "@/lib/values/money";

type Account = Pick<CallBills, "invoices" | "due">;

export const standingNotes = (all: Invoice[], { id }: Invoice): Invoice[] =>
  all.filter(({ corrects, cancelled }) => corrects?.id === id && !cancelled);

/** What has been paid beyond the invoices. */
export const paidOver = ({ due }: Account): Money => (due.startsWith("-") ? due.slice(1) : "0.00");

/** After a credit note, money beyond the invoices is the customer's. */
export const isRefundDue = (account: Account): boolean =>
  paidOver(account) !== "0.00" && account.invoices.some(({ state }) => state === "creditNote");

/** Where the customer stands, or null when there is nothing to say. */
export function balanceOf(account: Account): { label: string; amount: Money } | null {
  const isBilled = account.invoices.some(stillBills);
  const amount = paidOver(account);
  if (amount === "0.00")
    return isBilled || account.due !== "0.00" ? { label: "Due", amount: account.due } : null;
  if (isRefundDue(account)) return { label: "To refund", amount };
  return { label: isBilled ? "Paid, not yet billed" : "Paid in advance", amount };
}

/** What a new payment or refund is most likely to be. */
export function offeredAmount(account: Account, kind: "payment" | "refund"): Money | undefined {
  if (kind === "refund") return isRefundDue(account) ? paidOver(account) : undefined;
  return Number(account.due) > 0 ? account.due : undefined;
}
