import { newSaveKey } from "@/components/form/save-key";
import type { Day } from "@/lib/values/day";
import type { PaymentMethod } from "@/lib/values/payment-method";

/** A payment in a draft. */
export type Entry = {
  amount: string;
  method: PaymentMethod;
  reference: string;
  day?: Day;
  /** Given before it is first sent, with what it then said. */
  key?: string;
  keyedAs?: string;
  /** The keys under which other versions of it were sent. The office takes back any that arrived. */
  replaces?: string[];
  isAnother?: boolean;
};

export const BLANK_ENTRY: Entry = { amount: "", method: "cash", reference: "" };

export const isBlank = ({ amount, method, reference, key }: Entry): boolean =>
  amount === "" && method === "cash" && reference === "" && !key;

/** An entry keeps its key for as long as it says the same, and never gets an earlier key back. */
export function withKey(entry: Entry): Entry & { key: string } {
  const { key, amount, method, reference, replaces = [] } = entry;
  const keyedAs = JSON.stringify([amount.trim(), method, reference.trim()]);
  if (key && keyedAs === entry.keyedAs) return { ...entry, key };
  return { ...entry, key: newSaveKey(), keyedAs, replaces: key ? [...replaces, key] : [], isAnother: false };
}
