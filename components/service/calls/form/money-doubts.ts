import type { Doubts } from "@/components/form/use-doubts";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { type FormValues, readField } from "./form-values";

type Collected = Pick<FormValues, "collected">;

/** Nothing says yet whether a changed Receive from Engineer is the total or a new payment, so the larger is allowed. */
export function excessDoubt(amount: Money, typed: Collected, loaded: Collected): string | undefined {
  const { text } = readField("collected", typed.collected);
  const mayBeAdded = text !== loaded.collected && Number(text) > 0;
  const most = Number(text) + (mayBeAdded ? Number(loaded.collected) : 0);
  if (!(Number(amount) > Number(most.toFixed(2)))) return undefined;
  return `${formatRupees(amount)} in Actual Receive is more than was paid on this call.`;
}

/** `amount` is an Actual Receive that this save enters as an amount. */
export function moneyDoubts(amount: Money | null, values: Collected, loaded: Collected): Doubts {
  const doubts: Doubts = {};
  if (Number(loaded.collected) > 0 && Number(values.collected) === 0) {
    doubts.collected = `This takes back every payment on the call, ${formatRupees(loaded.collected)} in all. Money that went back to the customer is a refund instead.`;
  }
  const excess = amount && excessDoubt(amount, values, loaded);
  if (excess) doubts.actualReceive = excess;
  return doubts;
}
