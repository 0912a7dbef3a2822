import { useEffect, useState } from "react";
import type { Money } from "@/lib/values/money";
import { type Entry, isBlank } from "./payment-entry";

type Arithmetic = typeof import("@/lib/values/money");

function workOut(typed: string, arithmetic: Arithmetic | null): Money | null {
  if (/^\d{1,10}(\.\d\d?)?$/.test(typed)) return typed;
  const worked = arithmetic?.evaluateMoney(typed);
  return worked && "amount" in worked ? worked.amount : null;
}

/**
 * What each entry comes to, and their total with `paid`. The arithmetic would not fit the page's size budget, so it
 * loads once an amount is typed. Until it has, only plain numbers are shown.
 */
export function useAmounts(
  entries: Entry[],
  paid: Money | null,
): { amounts: (Money | null)[]; total: Money | null } {
  const [arithmetic, setArithmetic] = useState<Arithmetic | null>(null);
  const isWanted = !entries.every(isBlank);
  useEffect(() => {
    if (isWanted) import("@/lib/values/money").then(setArithmetic, () => undefined);
  }, [isWanted]);
  const amounts = entries.map(({ amount }) => workOut(amount, arithmetic));
  return { amounts, total: arithmetic?.sumMoney([paid, ...amounts]) ?? null };
}
