import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { send } from "@/components/client/send";
import { DayInput } from "@/components/fields/day-input";
import { Form, FormFailure } from "@/components/form/form";
import { FormField, TextField } from "@/components/form/form-field";
import { dayRule } from "@/components/form/rules";
import { savedBefore } from "@/components/form/save-key";
import { useForm } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
  PinnedDialogFooter,
} from "@/components/ui/dialog";
import { Spinner } from "@/components/ui/spinner";
import {
  PAYOUT_METHOD_LABELS,
  PAYOUT_METHODS,
  type Payout,
  type PayoutMethod,
  type Reckoning,
  totalOf,
} from "@/lib/money/commissions/payout";
import { type Day, formatDay } from "@/lib/values/day";
import type { DayRange } from "@/lib/values/day-range";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { payAction, previewPayoutsAction } from "../actions";
import { DueList } from "./due-list";

export type Paying = DayRange & { engineerId?: number; callIds?: number[] };

type Props = { paying: Paying; dues: Reckoning[]; today: Day; onPaid: () => void; onClose: () => void };

function describe(payouts: Payout[]): string {
  const whom = payouts.length === 1 ? payouts[0]?.engineerName : countOf(payouts.length, "engineer");
  return `${formatRupees(totalOf(payouts))} to ${whom}`;
}

export function PayDialog({ paying, dues: firstDues, today, onPaid, onClose }: Props): ReactElement {
  const router = useRouter();
  const [dues, setDues] = useState(firstDues);
  const [leftOut, setLeftOut] = useState<ReadonlySet<number>>(new Set());
  const engineers = dues.filter(({ engineerId }) => !leftOut.has(engineerId));

  function finish(): void {
    onPaid();
    onClose();
    router.refresh();
  }

  const form = useForm({
    defaultValues: { method: "cash" as PayoutMethod, day: today, reference: "" },
    rules: () => ({ day: dayRule }),
    doubts: ({ day }) => ({
      day:
        day && day < paying.from
          ? `The day of payment, ${formatDay(day)}, is before this period.`
          : undefined,
    }),
    save: (values, key) => payAction({ ...paying, ...values, engineers }, key),
    onSaved(payouts): void {
      toast.success(`Paid ${describe(payouts)}`);
      finish();
    },
    async onRefused(problem): Promise<void> {
      const earlier = savedBefore<Payout[]>(problem);
      if (earlier) {
        toast.info(`Already recorded, as you first sent it: ${describe(earlier.first)}`);
        return finish();
      }
      if (problem.kind !== "conflict") return;
      const fresh = await send(() => previewPayoutsAction(paying));
      if (!fresh.ok) return;
      setDues(fresh.data);
      router.refresh();
    },
  });

  return (
    <Dialog open onOpenChange={() => form.sending || onClose()}>
      <DialogContent className="max-w-2xl">
        <DialogHeader>
          <DialogTitle>Pay commission</DialogTitle>
          <DialogDescription>
            For {paying.callIds ? "the selected" : "all unpaid"} calls with a GD Date from{" "}
            {formatDay(paying.from)} to {formatDay(paying.to)}.
          </DialogDescription>
        </DialogHeader>
        <Form form={form} guard={false} className="flex flex-col gap-4">
          <div className="grid gap-3 sm:grid-cols-3">
            <fieldset>
              <legend className="mb-1 font-medium">Method</legend>
              <div className="flex gap-3">
                {PAYOUT_METHODS.map((method) => (
                  <label key={method} className="flex h-11 items-center gap-1.5 md:h-8">
                    <input
                      type="radio"
                      value={method}
                      className="size-4 accent-primary"
                      {...form.register("method")}
                    />
                    {PAYOUT_METHOD_LABELS[method]}
                  </label>
                ))}
              </div>
            </fieldset>
            <FormField form={form} name="day" label="Paid on">
              {(control, refuse) => (
                <DayInput {...control} onUnreadable={refuse} today={today} latest={today} />
              )}
            </FormField>
            <TextField form={form} name="reference" label="Reference" placeholder="Optional" />
          </div>
          <DueList dues={dues} leftOut={leftOut} onLeaveOut={setLeftOut} />
          <PinnedDialogFooter>
            <div className="w-full empty:hidden">
              <FormFailure form={form} />
            </div>
            <Button type="button" variant="outline" disabled={form.sending} onClick={onClose}>
              Cancel
            </Button>
            <Button
              type="submit"
              disabled={engineers.length === 0}
              aria-disabled={form.sending}
              className="tabular-nums"
            >
              {form.sending && <Spinner />}
              Pay {formatRupees(totalOf(engineers))}
              {dues.length > 1 && ` to ${countOf(engineers.length, "engineer")}`}
            </Button>
          </PinnedDialogFooter>
        </Form>
      </DialogContent>
    </Dialog>
  );
}
