import type { Money } from "./money";
import { formatRupees } from "./rupees";

/** Why an amount is probably a slip, if it is. Ten digits are most often a mobile number in the wrong box. */
export function amountDoubt(label: string, amount: Money): string | undefined {
  if (Number(amount) < 0) return `${label} is negative: ${formatRupees(amount)}.`;
  return Number(amount) >= 1e9 ? `${label} has ten digits: ${formatRupees(amount)}.` : undefined;
}
