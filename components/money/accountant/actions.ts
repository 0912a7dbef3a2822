"use server";

import { lockMonth, type MonthLock, unlockMonth } from "@/lib/money/billing/month-locks";
import { type Outcome, perform } from "@/lib/web/action";

export async function lockMonthAction(month: string): Promise<Outcome<MonthLock>> {
  return perform(lockMonth, { month });
}

export async function unlockMonthAction(month: string): Promise<Outcome<MonthLock>> {
  return perform(unlockMonth, { month });
}
