import type { Call } from "@/lib/service/calls/call";
import type { PaymentEntry } from "./use-payment-form";

export const loadPaymentDialog = (): Promise<typeof import("./payment-dialog")> => import("./payment-dialog");

export function ownerOfCall({ id, engineerId, callDate }: Call): PaymentEntry["owner"] {
  return { what: "call", id, engineerId, began: callDate };
}
