import type { Unbilled } from "@/lib/money/brand-invoices/brand-month";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";

export function describeUnbilled({ calls, late, amount }: Unbilled, isTaxed: boolean): string {
  const carried = late > 0 ? `, with ${late} that came too late for an earlier month's invoice` : "";
  return `${countOf(calls, "call")} for ${formatRupees(amount)}${isTaxed ? " before GST" : ""}${carried}`;
}

export const describeUncharged = (calls: number): string =>
  `${countOf(calls, "call")} of this statement ${calls === 1 ? "has" : "have"} no charge yet`;
