// Safe in the browser.

import type { Line } from "@/lib/money/billing/document";
import { formatQuantity } from "@/lib/values/quantity";
import { formatRupees } from "@/lib/values/rupees";
import type { BillingDeed } from "./job-event";

export function describeBillingDeed(deed: BillingDeed): string {
  const total = formatRupees(deed.shown);
  if (deed.kind === "answer") return `The customer ${deed.state} the estimate of ${total}`;
  return `Made ${deed.kind === "invoice" ? "a bill" : "an estimate"} of ${total}`;
}

/** "2 × ₹450.00, less ₹50.00". */
export function describeFigures({ quantity, unit, price, discount }: Line): string {
  const some = [formatQuantity(quantity), unit !== "pcs" && unit].filter(Boolean).join(" ");
  return `${some} × ${formatRupees(price)}${Number(discount) > 0 ? `, less ${formatRupees(discount)}` : ""}`;
}

/** Enough to type it again. */
export function describeBillLine(line: Line): string {
  const tax = [line.hsn, `${line.gstRate}%`].filter(Boolean).join(", ");
  return `${line.description}: ${describeFigures(line)} (${line.covered ? "covered by the warranty" : tax})`;
}
