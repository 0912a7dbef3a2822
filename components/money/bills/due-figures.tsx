import type { ReactElement } from "react";
import { AGES, type Age } from "@/lib/money/claims/claim";
import type { Ageing, Payer } from "@/lib/money/invoices/dues";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { PAYER_LABELS } from "./params";

type Filter = { payer: Payer | null; age: Age | null };

/** A figure shows its bills in the list below, and a second click shows them all again. */
export function DueFigures({
  ageing,
  shown,
  go,
}: {
  ageing: Ageing;
  shown: Filter;
  go: (filter: Filter) => void;
}): ReactElement {
  function figure(payer: Payer, age: Age | null, label: string): ReactElement {
    const { count, amount } = ageing[payer][age ?? "all"];
    const isShown = shown.payer === payer && shown.age === age;
    return (
      <button
        key={label}
        type="button"
        aria-pressed={isShown}
        disabled={count === 0 && !isShown}
        onClick={() => go(isShown ? { payer: null, age: null } : { payer, age })}
        className="rounded-md border bg-card px-3 py-1.5 text-left tabular-nums enabled:hover:border-primary/40 disabled:text-muted-foreground aria-pressed:border-primary aria-pressed:bg-primary-tint max-md:first:disabled:col-span-full max-md:not-first:disabled:hidden"
      >
        <span className="block text-muted-foreground text-xs">
          {label}
          {count > 0 && ` · ${countOf(count, "bill")}`}
        </span>{" "}
        <span className={count > 0 ? "font-semibold" : undefined}>{formatRupees(amount)}</span>
      </button>
    );
  }

  return (
    <div className="flex flex-col gap-2">
      {(Object.keys(PAYER_LABELS) as Payer[]).map((payer) => (
        <fieldset
          key={payer}
          aria-label={PAYER_LABELS[payer]}
          className="grid min-w-0 grid-cols-2 gap-2 md:grid-cols-5"
        >
          {figure(payer, null, `${PAYER_LABELS[payer]} owe`)}
          {AGES.map(({ key, label }) => figure(payer, key, label))}
        </fieldset>
      ))}
    </div>
  );
}
