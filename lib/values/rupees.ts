import type { Money } from "./money";

const rupees = new Intl.NumberFormat("en-IN", { style: "currency", currency: "INR" });

/** `₹12,34,567.50`. Apart from `money.ts`, so that a list can show amounts without loading the arithmetic. */
export function formatRupees(amount: Money): string {
  return rupees.format(amount as Intl.StringNumericLiteral);
}
