import { type KeyboardEvent, type ReactElement, useId } from "react";
import { Form } from "@/components/form/form";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { SheetFooter } from "@/components/ui/sheet";
import { Skeleton } from "@/components/ui/skeleton";
import { Spinner } from "@/components/ui/spinner";
import { HAND_IN_METHODS, METHOD_LABELS } from "@/lib/money/settlements/cash";
import type { Day } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { DueLine } from "./due-line";
import type { HandIn } from "./use-hand-in";

type HandInFormProps = {
  handIn: HandIn;
  today: Day;
  besideScanner: boolean;
  nextName: string | undefined;
  onSkip: () => void;
};

/** A checkbox swallows Enter, which here should confirm as it does from an amount. */
export function submitOnEnter(event: KeyboardEvent<HTMLFormElement>): void {
  const onCheckbox = (event.target as Element).role === "checkbox";
  if (event.key === "Enter" && onCheckbox && !event.repeat) event.currentTarget.requestSubmit();
}

/** A slow scanner types a code and Enter just as a hand does, so an amount's Enter only goes to Confirm. */
function stopAtConfirm(event: KeyboardEvent<HTMLFormElement>): void {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) {
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>("[type=submit]")?.focus();
  } else submitOnEnter(event);
}

export function HandInForm({
  handIn,
  today,
  besideScanner,
  nextName,
  onSkip,
}: HandInFormProps): ReactElement {
  const { form, lines, unlisted, total, failure, edit } = handIn;
  const busy = form.sending;
  return (
    <Form
      form={form}
      className="flex min-h-0 flex-1 flex-col"
      onKeyDown={besideScanner ? stopAtConfirm : submitOnEnter}
    >
      {!lines && !failure && <Skeleton className="mx-5 h-40" />}
      {lines?.length === 0 && <p className="p-5 text-muted-foreground">Everything has been handed in.</p>}
      {lines && lines.length > 0 && (
        <>
          <AllLines {...handIn} />
          <ul className="min-h-0 overflow-y-auto">
            {lines.map((line) => (
              <DueLine key={line.call.id} line={line} today={today} edit={edit} />
            ))}
          </ul>
        </>
      )}
      {unlisted > 0 && (
        <p className="px-5 py-2 text-muted-foreground">
          {countOf(unlisted, "older call")} will follow these.
        </p>
      )}
      <SheetFooter className="items-center">
        {failure && (
          <p role="alert" className="w-full text-danger">
            {failure}
          </p>
        )}
        <p className="mr-auto text-muted-foreground text-xs max-md:hidden">Space ticks, Enter confirms</p>
        {!lines && failure && (
          <Button type="button" variant="outline" onClick={handIn.reload}>
            Retry
          </Button>
        )}
        {nextName && (
          <Button type="button" variant="outline" disabled={busy} onClick={onSkip}>
            <span className="max-w-40 truncate">Skip to {nextName}</span>
          </Button>
        )}
        <Button type="submit" aria-disabled={busy} className="tabular-nums">
          {busy && <Spinner />}
          Confirm {total && formatRupees(total)}
        </Button>
      </SheetFooter>
    </Form>
  );
}

function AllLines({ lines = [], edit }: HandIn): ReactElement {
  const id = useId();
  const payable = lines.filter(({ call }) => Number(call.outstanding) > 0);
  const calls = payable.map(({ call }) => call);
  // Ticking all fills the blanks only, so that a short amount typed first is kept.
  const blank = payable.filter(({ typed }) => typed === "").map(({ call }) => call);
  return (
    <div className="flex items-center gap-3 border-y bg-background px-5 py-1.5">
      <Checkbox
        id={id}
        autoFocus
        checked={calls.length > 0 && blank.length === 0}
        onCheckedChange={(on) =>
          on ? edit(blank, (call) => ({ typed: call.outstanding })) : edit(calls, () => ({ typed: "" }))
        }
      />
      <label htmlFor={id} className="mr-auto font-medium">
        Tick all
      </label>
      {HAND_IN_METHODS.map((method) => (
        <Button
          key={method}
          type="button"
          variant="outline"
          size="sm"
          aria-pressed={payable.every((line) => line.method === method)}
          onClick={() => edit(calls, () => ({ method }))}
        >
          All {METHOD_LABELS[method]}
        </Button>
      ))}
    </div>
  );
}
