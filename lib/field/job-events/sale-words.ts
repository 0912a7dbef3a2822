// Safe in the browser.

import { endOfTerm, formatDay } from "@/lib/values/day";
import { METHOD_NAMES } from "@/lib/values/payment-method";
import { formatRupees } from "@/lib/values/rupees";
import type { SaleDeed } from "./job-event";

export function describeSale({ plan, from }: SaleDeed): string {
  const term = `${formatDay(from)} to ${formatDay(endOfTerm(from, plan.months))}`;
  return `${plan.name}, ${term}, for ${formatRupees(plan.price)}`;
}

export function describeSaleMoney({ plan, paid }: SaleDeed): string {
  if (!paid) return "Took no payment";
  return `Took ${[formatRupees(plan.price), METHOD_NAMES[paid.method], paid.reference].filter(Boolean).join(" · ")}`;
}
