import { type ReactElement, useId } from "react";
import { type Job, MOST_PAYMENTS, type PaymentRefusalDetail } from "@/lib/field/engineer-jobs/job";
import type { Problem } from "@/lib/platform/access/refusal";
import { dayIn } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import { METHOD_NAMES, PAYMENT_METHODS } from "@/lib/values/payment-method";
import { formatRupees } from "@/lib/values/rupees";
import { TextField } from "./job-fields";
import { BLANK_ENTRY, type Entry, isBlank } from "./payment-entry";
import { CHOICE, PLAIN_BUTTON } from "./styles";
import { useAmounts } from "./use-amounts";
import type { Drafts } from "./use-drafts";

type EntryProps = {
  entry: Entry;
  amount: Money | null;
  index: number;
  problem: Problem | null;
  onChange: (change: Partial<Entry>) => void;
};

/** Only the amount shows at first, and it is cash unless he says otherwise. */
function EntryFields({ entry, amount, index, problem, onChange }: EntryProps): ReactElement {
  const group = useId();
  return (
    <div className="flex flex-col gap-2">
      <TextField
        field="collected"
        label={index > 0 ? `Payment ${index + 1} (₹)` : undefined}
        value={entry.amount}
        error={problem?.paths?.[`payments.${index}.amount`]}
        onChange={(text) => onChange({ amount: text })}
      />
      {!isBlank(entry) && (
        <>
          <output className="min-h-7 font-bold text-lg tabular-nums">
            {amount && `= ${formatRupees(amount)}`}
          </output>
          <fieldset aria-label="Paid by" className="grid grid-cols-4 gap-1.5">
            {PAYMENT_METHODS.map((method) => (
              <label key={method} className={`${CHOICE} justify-center gap-1`}>
                <input
                  type="radio"
                  name={group}
                  className="size-4 shrink-0 accent-primary-strong"
                  checked={entry.method === method}
                  onChange={() => onChange({ method })}
                />
                {METHOD_NAMES[method]}
              </label>
            ))}
          </fieldset>
          <TextField
            field="reference"
            value={entry.reference}
            error={problem?.paths?.[`payments.${index}.reference`]}
            onChange={(reference) => onChange({ reference })}
          />
        </>
      )}
    </div>
  );
}

type Props = {
  job: Job;
  drafts: Drafts;
  timeZone: string;
  problem: Problem | null;
  /** A try at sending these got no answer. */
  isUnsettled: boolean;
};

export function PaymentFields({ job, drafts, timeZone, problem, isUnsettled }: Props): ReactElement {
  const draft = drafts.of(job);
  const entries = draft.payments?.length ? draft.payments : [BLANK_ENTRY];
  const shown = draft.failure ? problem : null;
  const detail = shown?.detail as PaymentRefusalDetail | undefined;
  const paid = job.paid ?? job.collected;
  const { amounts, total } = useAmounts(entries, paid);
  const addsUp = [paid, ...amounts].filter(Number).length > 1;

  function keep(payments: Entry[]): void {
    const isAnswered = shown?.paths || detail?.key;
    drafts.change(job, (kept) => ({ ...kept, payments, failure: isAnswered ? undefined : kept.failure }));
  }

  function change(index: number, part: Partial<Entry>): void {
    const today = dayIn(timeZone, new Date());
    keep(
      entries.map((entry, at) =>
        at === index ? { ...entry, ...part, day: (!isBlank(entry) && entry.day) || today } : entry,
      ),
    );
  }

  return (
    <>
      {entries.map((entry, index) => (
        <EntryFields
          key={index}
          {...{ entry, index }}
          amount={amounts[index] ?? null}
          problem={shown}
          onChange={(part) => change(index, part)}
        />
      ))}
      {detail?.reason === "paymentStands" && (
        <button
          type="button"
          data-attention
          className={PLAIN_BUTTON}
          onClick={() => keep(entries.filter(({ key }) => key !== detail.key))}
        >
          Keep what the office has
        </button>
      )}
      {isUnsettled && detail?.reason !== "paymentStands" && (
        <p>The office may have this already. Retry never adds it twice, and a change replaces it.</p>
      )}
      {!isUnsettled && addsUp && total && (
        <p>
          Paid in all will be <strong className="tabular-nums">{formatRupees(total)}</strong>
        </p>
      )}
      {entries.every(({ amount }) => amount !== "") && entries.length < MOST_PAYMENTS && (
        <button type="button" className={PLAIN_BUTTON} onClick={() => keep([...entries, BLANK_ENTRY])}>
          Add another payment
        </button>
      )}
    </>
  );
}
