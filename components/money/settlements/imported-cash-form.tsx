import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { toast } from "sonner";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { DayInput } from "@/components/fields/day-input";
import { Form, FormFailure } from "@/components/form/form";
import { FormField } from "@/components/form/form-field";
import { dayRule } from "@/components/form/rules";
import { useForm } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import { PinnedDialogFooter } from "@/components/ui/dialog";
import { Skeleton } from "@/components/ui/skeleton";
import { Spinner } from "@/components/ui/spinner";
import type { CashOnCalls, ImportedCash } from "@/lib/money/settlements/cash";
import { type Day, formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { readTypedDay } from "@/lib/values/typed-day";
import { settleImportedCashAction } from "./actions";
import { describeCash } from "./figures";

const NOTHING: CashOnCalls = { calls: 0, amount: "0.00" };

export function ImportedCashForm({ today, onClose }: { today: Day; onClose: () => void }): ReactElement {
  const router = useRouter();
  const form = useForm<{ before: Day }, CashOnCalls>({
    defaultValues: { before: today },
    rules: () => ({ before: dayRule }),
    save: ({ before }, key) => settleImportedCashAction({ before, shown: data?.total ?? NOTHING }, key),
    onSaved(settled): void {
      toast.success(`Marked as settled: ${describeCash(settled)}`);
      onClose();
      router.refresh();
    },
    onRefused({ kind }): void {
      if (kind === "conflict") void mutate();
    },
  });
  const before: Day | null = readTypedDay(useWatch({ control: form.control, name: "before" }));
  // The figures must not change unnoticed between reading them and confirming.
  const { data, error, mutate } = useScreenQuery("previewImportedCash", before ? { before } : null, {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });

  return (
    <Form
      form={form}
      guard={false}
      className="flex flex-col gap-3"
      // Enter after typing a day shows its figures. Only the button confirms them.
      onKeyDown={(event) => {
        if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
      }}
    >
      <FormField form={form} name="before" label="Collected before">
        {(control, refuse) => <DayInput {...control} onUnreadable={refuse} today={today} latest={today} />}
      </FormField>
      {error && (
        <p role="alert" className="text-danger">
          {error.message}
        </p>
      )}
      {before && !data && !error && <Skeleton className="h-24" />}
      {data && before && <Covered cash={data} before={before} />}
      <FormFailure form={form} />
      <PinnedDialogFooter>
        <Button type="button" variant="outline" onClick={onClose}>
          Cancel
        </Button>
        <Button type="submit" disabled={form.busy || !data?.total.calls}>
          {form.sending && <Spinner />}
          Mark as settled
        </Button>
      </PinnedDialogFooter>
    </Form>
  );
}

function Covered({ cash: { engineers, total }, before }: { cash: ImportedCash; before: Day }): ReactElement {
  return (
    <>
      <p role="status" className="font-medium">
        {total.calls > 0 ? describeCash(total) : "No imported cash is owed"} from before {formatDay(before)}
      </p>
      {engineers.length > 0 && (
        <ul aria-label="By engineer" className="divide-y rounded-md border">
          {engineers.map(({ engineerId, name, calls, amount }) => (
            <li key={engineerId ?? 0} className="flex gap-3 px-3 py-1.5 tabular-nums">
              <span className="wrap-anywhere flex-1">{name}</span>
              <span className="text-muted-foreground">{countOf(calls, "call")}</span>
              <span className="min-w-24 text-right">{formatRupees(amount)}</span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
