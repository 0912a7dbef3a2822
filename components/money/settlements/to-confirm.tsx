import { useRouter } from "next/navigation";
import { type ReactElement, useId } from "react";
import { useWatch } from "react-hook-form";
import { toast } from "sonner";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Form } from "@/components/form/form";
import { useForm } from "@/components/form/use-form";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { SheetFooter } from "@/components/ui/sheet";
import { Skeleton } from "@/components/ui/skeleton";
import { Spinner } from "@/components/ui/spinner";
import type { Payment, WaitingPayment } from "@/lib/money/payments/payment";
import { sumMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { checkPaymentsAction } from "./actions";
import { submitOnEnter } from "./hand-in-form";
import { WaitingLine } from "./waiting-line";

const sumOf = (payments: Payment[]): string =>
  formatRupees(sumMoney(payments.map(({ amount }) => amount)) ?? "0.00");

// With the amount in the key, a payment that is corrected meanwhile loses its tick.
const keyOf = ({ id, amount }: Payment): string => `${id}/${amount}`;

type ToConfirmProps = { engineerId?: number; onRefused?: () => void };

/** Engineers' UPI, card and bank payments, to tick off against the bank's own list. */
export function ToConfirm({ engineerId, onRefused }: ToConfirmProps): ReactElement {
  const router = useRouter();
  const allId = useId();
  const { data, error, mutate } = useScreenQuery("listWaitingPayments", { engineerId });
  const [waiting, more] = [data?.payments ?? [], data?.more];
  const among = (keys: string[]): WaitingPayment[] =>
    waiting.filter((payment) => keys.includes(keyOf(payment)));

  function reload(): void {
    router.refresh();
    void mutate();
  }

  const form = useForm<{ ticked: string[] }, Payment[]>({
    defaultValues: { ticked: [] },
    save: ({ ticked }, key) => {
      const payments = among(ticked).map(({ id, amount }) => ({ id, amount, state: "toConfirm" as const }));
      return checkPaymentsAction({ verdict: "confirmed", payments }, key);
    },
    onSaved(confirmed): void {
      toast.success(`Confirmed ${sumOf(confirmed)} in ${countOf(confirmed.length, "payment")}`, {
        position: "top-center",
      });
      form.reset();
      reload();
    },
    onRefused: ({ kind }) => kind === "conflict" && reload(),
  });
  const ticked = among(useWatch({ control: form.control, name: "ticked" }));
  const tick = (payments: Payment[]): void => form.change("ticked", payments.map(keyOf));
  const failure = form.problem?.message ?? error?.message;

  return (
    <Form form={form} className="flex min-h-0 flex-1 flex-col" onKeyDown={submitOnEnter}>
      {!data && !error && <Skeleton className="mx-5 h-40" />}
      {data && waiting.length === 0 && (
        <p className="p-5 text-muted-foreground">Nothing waits to be confirmed.</p>
      )}
      {waiting.length > 0 && (
        <div className="flex items-center gap-3 border-y bg-background px-5 py-2.5">
          <Checkbox
            id={allId}
            autoFocus
            checked={ticked.length === waiting.length}
            onCheckedChange={(on) => tick(on ? waiting : [])}
          />
          <label htmlFor={allId} className="mr-auto font-medium">
            Tick all
          </label>
          <p className="text-muted-foreground text-xs">Tick what you can see in the bank</p>
        </div>
      )}
      <ul aria-label="Payments to confirm" className="min-h-0 overflow-y-auto">
        {waiting.map((payment) => (
          <WaitingLine
            key={payment.id}
            payment={payment}
            ticked={ticked.includes(payment)}
            onTick={(on) => tick(on ? [...ticked, payment] : ticked.filter((each) => each !== payment))}
            onAnswered={() => {
              void mutate();
              onRefused?.();
            }}
          />
        ))}
      </ul>
      {more && <p className="px-5 py-2 text-muted-foreground">Newer payments will follow these.</p>}
      <SheetFooter className="items-center">
        {failure && (
          <p role="alert" className="w-full text-danger">
            {failure}
          </p>
        )}
        <p className="mr-auto text-muted-foreground text-xs max-md:hidden">Space ticks, Enter confirms</p>
        <Button type="submit" aria-disabled={form.sending} className="tabular-nums">
          {form.sending && <Spinner />}
          Confirm {ticked.length > 0 && sumOf(ticked)}
        </Button>
      </SheetFooter>
    </Form>
  );
}
