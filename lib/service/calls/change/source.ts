import type { Actor } from "@/lib/platform/access/actor";
import type { PaymentMethod } from "@/lib/values/payment-method";

/** What made a change, when it was not one call being saved from a form, a phone or the API. */
export type ChangeSource =
  | { source: "import" | "undo"; importId: number }
  | { source: "dispatch" | "board" | "plan" | "unplan" }
  | { source: "merge" | "rates" | "commission" | "settlement" | "lateWork" | "parts" | "contract" };

export type SourceKind = ChangeSource["source"];

/** A rise in Receive from Engineer that is a payment of its own, taken by the call's engineer or at the counter. */
export type AsPayment = { method: PaymentMethod; atCounter: boolean };

export type Author = {
  actor: Actor;
  asPayment?: AsPayment;
  /** The change only copies the call's payments and hand-ins to its fields. */
  fromLedger?: true;
} & (ChangeSource | { source?: undefined });

/** Bookkeeping tells of work done elsewhere or earlier. It is nobody's edit of the call, and no news to anyone. */
export const BOOKKEEPING: SourceKind[] = ["import", "undo", "merge", "rates", "settlement"];

/** `dispatch` is the list's, and `unplan` undoes a plan or a move on the board. */
export const FROM_THE_BOARD: SourceKind[] = ["board", "plan", "unplan"];
export const DISPATCHING: SourceKind[] = ["dispatch", ...FROM_THE_BOARD];

export function isBookkeeping({ source }: Author): boolean {
  return source !== undefined && BOOKKEEPING.includes(source);
}
