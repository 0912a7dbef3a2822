import { callLabel, type LineCall, type PartLine } from "@/lib/stock/lines/line";
import type { Outcome } from "@/lib/web/action";
import { askForPartAction, recordMovementAction } from "./actions";

/** `partId` is blank only where the question takes words. */
type Answer = { partId: number | ""; words: string; quantity: number; source: string };

export type PartQuestion = {
  title: string;
  text: string;
  confirm: string;
  /** Goes before the part's name once it is saved. */
  done: string;
  brandId: number;
  first?: Pick<PartLine, "part" | "quantity">;
  takesWords?: boolean;
  sources?: { value: string; label: string }[];
  /** Why this part is probably a slip. */
  doubt?: (partId: number | undefined, source: string) => string | undefined;
  save: (answer: Answer, key: string) => Promise<Outcome<unknown>>;
};

type AskedOf = Pick<LineCall, "id" | "callNumber" | "customerName" | "brandId" | "engineerId" | "engineer">;

export const asking = (call: AskedOf, note = ""): PartQuestion => ({
  title: "Ask for a part",
  text: `${callLabel(call)} stays Part Pending until the part is set aside. ${note}`,
  confirm: "Ask",
  done: "Asked for",
  brandId: call.brandId,
  takesWords: true,
  save: ({ partId, words, quantity }, key) =>
    askForPartAction({ callId: call.id, partId, words, quantity }, key),
});

/** A part that was issued is fitted by whoever holds it, even if the call has since gone to another. */
export function fitting(call: AskedOf, lines: PartLine[], line?: PartLine): PartQuestion {
  const { engineerId, engineer } = line?.state === "issued" ? line : call;
  const bag = engineerId ? [{ value: "bag", label: `${engineer}'s bag` }] : [];
  const store = line?.state === "issued" ? [] : [{ value: "store", label: "The store" }];
  return {
    title: "Record a fit",
    text: `The part leaves the stock and goes on ${callLabel(call)}.`,
    confirm: "Record the fit",
    done: "Fitted",
    brandId: call.brandId,
    first: line,
    doubt(partId, source): string | undefined {
      const issued = lines.find(({ part, state }) => part?.id === partId && state === "issued");
      const isAnother = issued && (source === "store" || issued.engineerId !== engineerId);
      return isAnother
        ? `${issued.engineer} was issued this part for the call. This fits another, and he still has that.`
        : undefined;
    },
    sources: line ? [...store, ...bag] : [...bag, ...store],
    save: ({ partId, quantity, source }, key) =>
      recordMovementAction(
        { kind: "fit", callId: call.id, partId, quantity, engineerId, fromStore: source === "store" },
        key,
      ),
  };
}
