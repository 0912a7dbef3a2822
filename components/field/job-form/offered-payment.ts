import { useEffect, useState } from "react";
import { jobPath } from "@/components/client/engineer-paths";
import { stayAt } from "@/components/field/phone-ui/navigation";
import type { Typed } from "@/lib/field/phone-queue/typed";
import type { Money } from "@/lib/values/money";
import { PAYMENT_METHODS, type PaymentMethod } from "@/lib/values/payment-method";
import { paymentsInWords } from "./payment-fields";
import type { ChangeTyped } from "./use-typed";

/** The payment form, filled in. */
export const payPath = (jobId: number, amount: Money, method: PaymentMethod): string =>
  `${jobPath(jobId)}&do=pay&amount=${amount.replace(/\.00$/, "")}&by=${method}`;

/** The payment that the address names takes the place of any that he had typed and left. Gives those in words. */
export function useOfferedPayment(jobId: number, typed: Typed, change: ChangeTyped): string {
  const [replaced, setReplaced] = useState("");
  useEffect(() => {
    const params = new URLSearchParams(location.search);
    const amount = params.get("amount");
    if (!amount) return;
    const method = PAYMENT_METHODS.find((each) => each === params.get("by")) ?? "cash";
    const payments = [{ amount, method, reference: "" }];
    const left = paymentsInWords(typed);
    if (left !== paymentsInWords({ ...typed, payments })) {
      setReplaced(left);
      change({ payments });
    }
    // Or a reload would undo what he changes, and Forward would offer it again once it is saved.
    stayAt(`${jobPath(jobId)}&do=pay`);
  }, []);
  return replaced;
}
