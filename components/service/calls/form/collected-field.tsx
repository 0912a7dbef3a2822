import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { useWatch } from "react-hook-form";
import { toast } from "sonner";
import { readScreenQuery } from "@/components/client/read-screen-query";
import { METHOD_NAMES } from "@/lib/values/payment-method";
import { formatRupees } from "@/lib/values/rupees";
import { currentDay } from "../current-day";
import { ownerOfCall } from "../payments/load-dialog";
import { PaymentDialog } from "../payments/payment-dialog";
import { CallField } from "./call-field";
import { useCallForm, useFormSetup } from "./form-context";
import { changedFields, type FormField, type FormValues, pick, toFormValues } from "./form-values";
import { type Answer, paidIn, standingAnswer } from "./payment-answer";
import type { Draft } from "./use-draft";

/** What a payment can move besides its total: the office's share, and a commission that is a percentage. */
const FOLLOWERS: FormField[] = ["actualReceive", "commissionOw"];

function describeAnswer(answer: Answer): string {
  if (!answer.asPayment) return `Saves as a correction of ${formatRupees(answer.from)}.`;
  const { method, atCounter } = answer.asPayment;
  const how = `${METHOD_NAMES[method]}${atCounter ? ", at the counter" : ""}`;
  return `This total includes your new payment of ${formatRupees(paidIn(answer))} (${how}).`;
}

/** Receive from Engineer, and beside it the way to add one payment to a saved call. */
export function CollectedField({ draft }: { draft: Draft }): ReactElement {
  const setup = useFormSetup();
  const { call } = setup;
  const form = useCallForm();
  const router = useRouter();
  const [collected, engineerId] = useWatch<FormValues, ["collected", "engineerId"]>({
    name: ["collected", "engineerId"],
  });
  const [adding, setAdding] = useState(false);
  const answer = standingAnswer(collected, draft.basis());

  /** The payment stands in for anything typed in the field, which would otherwise be counted again. */
  async function followPayment(id: number): Promise<boolean> {
    const view = await readScreenQuery("viewCall", { id }).catch(() => null);
    const { loaded, tried: { collected: _, ...tried } = {} } = draft.basis();
    const edited = changedFields(form.getValues(), loaded);
    const fields: FormField[] = ["collected", ...FOLLOWERS.filter((field) => !edited.includes(field))];
    const now = pick(view ? toFormValues(view.call) : loaded, fields);
    draft.rebase({ loaded: { ...loaded, ...now }, tried, answer: undefined });
    for (const field of fields) form.change(field, now[field] ?? "");
    if (view) router.refresh();
    else toast.error("The new total could not be read. Reload the page to see it.");
    return true;
  }

  const usualHint = setup.kind !== "partTwo" && "Takes arithmetic, such as 500+250*2 or 1000+18%.";
  return (
    <>
      <CallField
        name="collected"
        hint={answer && answer.total !== answer.from ? describeAnswer(answer) : usualHint}
        action={
          call && (
            <button type="button" className="link" onClick={() => setAdding(true)}>
              Add payment
            </button>
          )
        }
      />
      {call && adding && (
        <PaymentDialog
          kind="payment"
          owner={ownerOfCall({ ...call, engineerId: Number(engineerId) || null })}
          engineers={setup.choices.engineer}
          today={currentDay(setup)}
          onChanged={() => form.holdFor(followPayment(call.id))}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
