import { useRef } from "react";
import { toast } from "sonner";
import { readScreenQuery } from "@/components/client/read-screen-query";
import { dayRule, type Reading, readBy } from "@/components/form/rules";
import { savedBefore } from "@/components/form/save-key";
import type { Doubts } from "@/components/form/use-doubts";
import { type FormKit, useForm } from "@/components/form/use-form";
import type { CallPayments, Payment } from "@/lib/money/payments/payment";
import { amountDoubt } from "@/lib/values/amount-doubt";
import { type Day, formatDay } from "@/lib/values/day";
import { evaluateMoney, type Money } from "@/lib/values/money";
import type { PaymentMethod } from "@/lib/values/payment-method";
import { REQUIRED } from "@/lib/values/text";
import type { Outcome } from "@/lib/web/action";
import { recordPaymentAction, recordRefundAction } from "./actions";
import { lookAlikeDoubt } from "./look-alike";
import { describePayment } from "./wording";

export const COUNTER = "counter";

const FIRST_DAYS = { call: "the Call Date", contract: "the contract was sold" };

type Values = { amount: string; method: PaymentMethod; engineerId: string; day: string; reference: string };

export type PaymentEntry = {
  kind: "payment" | "refund";
  /** What is paid for. A payment before `began` is asked about. */
  owner: { what: keyof typeof FIRST_DAYS; id: number; engineerId: number | null; began: Day };
  today: Day;
  /** What is left to pay or to refund. The amount starts as this. */
  offered?: Money;
  /** Also when a try went unanswered, since that may have been saved. */
  onChanged: () => void;
  onClose: () => void;
};

function readAmount(typed: string): Reading {
  if (typed.trim() === "") return { text: typed, error: REQUIRED };
  const result = evaluateMoney(typed);
  if ("error" in result) return { text: typed, error: result.error };
  return { text: result.amount, error: Number(result.amount) > 0 ? undefined : "Must be more than ₹0" };
}

export function usePaymentForm(entry: PaymentEntry): { form: FormKit<Values>; close: () => void } {
  const { kind, owner, today } = entry;
  const about = owner.what === "call" ? { callId: owner.id } : { contractId: owner.id };
  const standing = useRef<CallPayments>(null);
  const maybeSaved = useRef(false);

  function close(): void {
    if (maybeSaved.current) entry.onChanged();
    entry.onClose();
  }

  /** Read at the last moment, to see what a colleague has just added. A retry must not find its own first try. */
  async function readStanding(): Promise<void> {
    if (maybeSaved.current) return;
    const read =
      owner.what === "call"
        ? readScreenQuery("listPayments", { callId: owner.id })
        : readScreenQuery("viewContractMoney", { contractId: owner.id });
    standing.current = await read.catch(() => null);
  }

  function doubts({ amount, day, reference }: Values): Doubts {
    const signed = { amount: kind === "refund" ? `-${amount}` : amount, reference: reference.trim() };
    const isEarly = day !== "" && day < owner.began;
    return {
      amount:
        amountDoubt("Amount", amount) ??
        (standing.current ? lookAlikeDoubt(signed, standing.current, owner.what) : undefined),
      day: isEarly
        ? `${formatDay(day)} is before ${FIRST_DAYS[owner.what]} (${formatDay(owner.began)}).`
        : undefined,
    };
  }

  const form = useForm<Values, Payment>({
    defaultValues: {
      amount: entry.offered ?? "",
      method: "cash",
      engineerId: String((kind === "payment" && owner.engineerId) || COUNTER),
      day: today,
      reference: "",
    },
    rules: () => ({ amount: readBy(readAmount), day: dayRule }),
    waitFor: readStanding,
    doubts,
    async save({ engineerId, ...values }, key): Promise<Outcome<Payment>> {
      const record = kind === "refund" ? recordRefundAction : recordPaymentAction;
      const taker = engineerId === COUNTER ? null : engineerId;
      const outcome = await record({ ...values, engineerId: taker, ...about }, key);
      if (outcome.ok && !outcome.repeated)
        toast.success(`Recorded a ${kind} of ${describePayment(outcome.data)}`);
      return outcome;
    },
    leaves: true,
    onSaved(): void {
      maybeSaved.current = true;
      close();
    },
    onRefused(problem): void {
      const earlier = savedBefore<Payment>(problem);
      if (earlier || problem.kind === "unavailable") maybeSaved.current = true;
      if (!earlier) return;
      toast.info(
        `Already recorded, as you first sent it: ${describePayment(earlier.first)}. Nothing was added.`,
      );
      close();
    },
  });
  return { form, close };
}
