import { numberIn } from "@/lib/service/calls/actual-receive";
import type { ActualKind } from "@/lib/service/calls/call";
import type { Money } from "@/lib/values/money";
import type { FormSetup } from "./form-context";
import { type FormValues, readField } from "./form-values";

export const CHOOSE_KIND = "Choose one before saving";

type Entry = {
  /** Null when there is nothing to choose: the text is no number, or a team leader's, and so a code. */
  number: Money | null;
  kind: ActualKind | null;
  /** An old number that nobody declared may stay so until it is changed. */
  mustChoose: boolean;
};

/** An amount cuts the engineer's debt, so it is taken for granted only when it is just what was collected. */
export function actualEntry({ role, call }: FormSetup, typed: FormValues, loaded: FormValues): Entry {
  const { text } = readField("actualReceive", typed.actualReceive);
  const number = role === "admin" ? numberIn(text) : null;
  if (number === null) return { number, kind: "code", mustChoose: false };
  if (typed.actualKind) return { number, kind: typed.actualKind, mustChoose: false };
  if (text === loaded.actualReceive) {
    // A number that differs from the opened call's came with a payment or a colleague's edit.
    return { number, kind: text === call?.actualReceive ? call.actualKind : null, mustChoose: false };
  }
  const isCollected = number === readField("collected", typed.collected).text;
  return { number, kind: isCollected ? "amount" : null, mustChoose: !isCollected };
}
