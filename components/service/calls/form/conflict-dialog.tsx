import { type ReactElement, useState } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@/components/ui/dialog";
import type { FieldConflict } from "@/lib/service/calls/call";
import { fieldInfo } from "@/lib/service/calls/fields";
import { formatInstant } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { lookAlikeDoubt } from "../payments/look-alike";
import { PaymentLines } from "../payments/payment-lines";
import { fieldLabel } from "../view/field-text";
import { type FormSetup, useFormSetup } from "./form-context";
import { type FormField, type FormValues, readField } from "./form-values";
import { type Answer, answerOnTopOf, paidIn } from "./payment-answer";

type ConflictDialogProps = {
  editor: string;
  conflicts: FieldConflict[];
  mine: FormValues;
  answer: Answer | undefined;
  /** Gets what the call now holds in each disputed field, and the fields where the user gave way. */
  onResolve: (theirs: Partial<FormValues>, yielded: FormField[]) => void;
  onClose: () => void;
};

function display(field: FormField, typed: string, { choices, timeZone }: FormSetup): string {
  const info = fieldInfo(field);
  const { text, error } = readField(field, typed);
  if (text === "") return "(empty)";
  if (info.kind === "money" && !error) return formatRupees(text);
  if (info.kind === "instant" && !error) return formatInstant(text, timeZone);
  if (info.kind !== "master") return text;
  return choices[info.master].find(({ id }) => String(id) === text)?.name ?? "The one you just added";
}

/** The user's own payment may be among these already, from a try whose reply was lost. */
function PaymentsNow({
  callId,
  answer,
}: {
  callId: number;
  answer: Answer | undefined;
}): ReactElement | null {
  const { data, isValidating } = useScreenQuery("listPayments", { callId }, { revalidateOnFocus: false });
  if (!data || isValidating) return null;
  return (
    <div className="col-span-full">
      <PaymentLines {...data} />
      <p className="text-warning">{answer?.asPayment && lookAlikeDoubt({ amount: paidIn(answer) }, data)}</p>
    </div>
  );
}

export function ConflictDialog({
  editor,
  conflicts,
  mine,
  answer,
  onResolve,
  onClose,
}: ConflictDialogProps): ReactElement {
  const setup = useFormSetup();
  const [kept, setKept] = useState<Partial<Record<FormField, string>>>({});
  const disputes = conflicts.map(({ field, theirs, theirsName }) => ({
    field: field as FormField,
    theirs: String(theirs ?? ""),
    theirsName,
  }));

  function yours(field: FormField, theirs: string): string {
    const onTop = field === "collected" && answerOnTopOf(theirs, answer);
    if (!onTop) return display(field, mine[field], setup);
    return `Add ${formatRupees(paidIn(onTop))} to theirs, making ${formatRupees(onTop.total)}`;
  }

  function resolve(): void {
    onResolve(
      Object.fromEntries(disputes.map(({ field, theirs }) => [field, theirs])),
      disputes.map(({ field }) => field).filter((field) => kept[field] === "theirs"),
    );
  }

  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent className="max-w-xl">
        <DialogHeader>
          <DialogTitle>{editor} changed this call while you were editing it</DialogTitle>
          <DialogDescription>
            Choose the value to keep. Your other changes are saved along with it.
          </DialogDescription>
        </DialogHeader>
        {disputes.map(({ field, theirs, theirsName }) => (
          <fieldset key={field} className="grid gap-2 sm:grid-cols-2">
            <legend className="mb-1 font-medium">{fieldLabel(field, setup.role)}</legend>
            {[
              { side: "mine", title: "Yours", text: yours(field, theirs) },
              { side: "theirs", title: "Theirs", text: theirsName ?? display(field, theirs, setup) },
            ].map(({ side, title, text }) => (
              <label
                key={side}
                className="flex cursor-pointer items-start gap-2.5 rounded-md border border-input p-2.5 has-checked:border-primary has-checked:bg-primary-tint"
              >
                <input
                  type="radio"
                  name={field}
                  checked={kept[field] === side}
                  onChange={() => setKept({ ...kept, [field]: side })}
                  className="mt-0.5 accent-primary"
                />
                <span className="wrap-anywhere whitespace-pre-wrap">
                  <span className="block text-muted-foreground text-xs">{title}</span>
                  {text}
                </span>
              </label>
            ))}
            {field === "collected" && setup.call && <PaymentsNow callId={setup.call.id} answer={answer} />}
          </fieldset>
        ))}
        <DialogFooter>
          <Button variant="outline" onClick={onClose}>
            Keep editing
          </Button>
          <Button disabled={disputes.some(({ field }) => !kept[field])} onClick={resolve}>
            Save
          </Button>
        </DialogFooter>
      </DialogContent>
    </Dialog>
  );
}
