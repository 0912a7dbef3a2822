import { type Day, daysBetween } from "@/lib/values/day";
import { type Money, sumMoney } from "@/lib/values/money";

type Terms<Field extends string> = Record<Field, Money | null>;

// The database computes the stored totals. These give the form its live ones, and check an imported total.

export function totalAmount(
  call: Terms<"serviceCharge" | "incentive" | "nps" | "approval" | "advance" | "commissionIw">,
): Money | null {
  return sumMoney(
    [call.serviceCharge, call.incentive, call.nps, call.approval],
    [call.advance, call.commissionIw],
  );
}

export function amountReceived(call: Terms<"collected" | "commissionOw">): Money | null {
  return sumMoney([call.collected], [call.commissionOw]);
}

/** Days from the call date to now, rounded up: part of today has always passed. */
export function tatUntilNow(callDate: Day, today: Day): number {
  return Math.max(1, daysBetween(callDate, today) + 1);
}

export function tatUntilFinished(callDate: Day, gdDate: Day): number {
  return Math.max(1, daysBetween(callDate, gdDate));
}
