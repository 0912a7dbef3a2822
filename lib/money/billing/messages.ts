// What goes to a customer by WhatsApp with each link, from the office or a phone. Safe in the browser.

import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";

/** `link` is the whole address. */
type From = { seller: string; link: string };

export function estimateMessage(
  { seller, link }: From,
  { total, state }: { total: Money; state: string },
): string {
  const request = state === "waiting" ? " Please look at it, and approve or decline, here:" : "";
  return `${seller}: your estimate comes to ${formatRupees(total)}.${request}\n${link}`;
}

export function billMessage(
  { seller, link }: From,
  bill: { number: string; total: Money; balance: Money; corrects?: object | null },
): string {
  const due = Number(bill.balance) > 0 ? `, of which ${formatRupees(bill.balance)} is still to pay` : "";
  return `${seller}: here is your ${bill.corrects ? "credit note" : "bill"} ${bill.number} for ${formatRupees(bill.total)}${due}.\n${link}`;
}

export function receiptMessage({ seller, link }: From, amount: Money): string {
  const what = amount.startsWith("-")
    ? `refund of ${formatRupees(amount.slice(1))}`
    : `payment of ${formatRupees(amount)}`;
  return `${seller}: here is the receipt for your ${what}.\n${link}`;
}
