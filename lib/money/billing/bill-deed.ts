// Safe in the browser.

import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";

/** What a call's history holds under the key `bill`. A brand's invoice has no amount there. */
export type BillDeed = {
  deed:
    | "estimated"
    | "approved"
    | "declined"
    | "withdrawn"
    | "issued"
    | "credited"
    | "cancelled"
    | "brandBilled"
    | "brandFreed";
  /** An invoice's or a note's number, or an estimate's version. */
  name: string;
  total?: Money;
  reason?: string;
};

/** What follows the name of whoever did it. */
export function describeBillDeed({ deed, name, total = "0.00", reason }: BillDeed): string {
  const amount = formatRupees(total);
  return {
    estimated: `made estimate ${name}, of ${amount}`,
    approved: `marked estimate ${name}, of ${amount}, as approved`,
    declined: `marked estimate ${name}, of ${amount}, as declined`,
    withdrawn: `withdrew estimate ${name}, of ${amount}`,
    issued: `issued invoice ${name} for ${amount}`,
    credited: `issued credit note ${name} for ${amount}: ${reason}`,
    cancelled: `cancelled ${name}, of ${amount}: ${reason}`,
    brandBilled: `billed the call to its brand in ${name}`,
    brandFreed: `took back ${name}, so the brand can be billed for the call again`,
  }[deed];
}
