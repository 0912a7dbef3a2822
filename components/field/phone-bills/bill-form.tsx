import { type ReactElement, useState } from "react";
import { jobPath } from "@/components/client/engineer-paths";
import { SaveBar } from "@/components/field/job-form/save-bar";
import { FieldError, TextField } from "@/components/field/job-form/text-field";
import { useRefusals } from "@/components/field/job-form/use-refusals";
import { ConfirmButton } from "@/components/field/phone-ui/confirm-button";
import { keep } from "@/components/field/phone-ui/keep";
import { goBack, ignoreSecondTap } from "@/components/field/phone-ui/navigation";
import type { Shown } from "@/components/field/phone-ui/shown";
import { NOTICE, PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import type { Job } from "@/lib/field/engineer-jobs/job";
import { readBill } from "@/lib/field/phone-bills/read-bill";
import {
  closeBill,
  deedOf,
  doubtsAboutBill,
  paidWords,
  warningOf,
  warrantyWords,
} from "@/lib/field/phone-bills/save-bill";
import { type BillKind, typedLine } from "@/lib/field/phone-bills/start-bill";
import { asOffered } from "@/lib/field/phone-bills/unbilled-parts";
import type { TypedLine } from "@/lib/field/phone-queue/typed";
import { type Line, MOST_LINES } from "@/lib/money/billing/document";
import { atListPrice } from "@/lib/money/billing/tax";
import { partsLeftOut, underCover } from "@/lib/money/invoices/starting-lines";
import { formatRupees } from "@/lib/values/rupees";
import { newSaveKey } from "@/lib/values/save-key";
import { AddLine } from "./add-line";
import { type Billed, billedOf } from "./billed";
import { BuyerFields } from "./buyer-fields";
import { noteSaved } from "./just-saved";
import { LineFields } from "./line-fields";
import { useBill } from "./use-bill";

const WORDS = {
  estimate: { title: "Estimate", label: "Save the estimate", sure: undefined },
  bill: { title: "Bill", label: "Issue the bill", sure: "Yes, issue it" },
};

export function BillForm({ job, kind, ...shown }: Shown & { job: Job; kind: BillKind }): ReactElement {
  const billed = billedOf({ ...shown, job });
  const [isDone, setDone] = useState(false);
  if (!billed) return <p className={NOTICE}>This job cannot be billed from your phone.</p>;
  return isDone ? <p>Opening…</p> : <Fields {...{ shown, billed, kind }} onDone={() => setDone(true)} />;
}

type Props = { shown: Shown; billed: Billed; kind: BillKind; onDone: () => void };

function Fields({ shown, billed, kind, onDone }: Props): ReactElement {
  const { list, queue } = shown;
  const { terms, job } = billed;
  const { basis, find, bill, isTyped, outdated, change } = useBill(shown, billed, kind);
  const read = readBill(basis, bill);
  const { form, wasRefused, check } = useRefusals(Object.keys(read.errors).length === 0);
  const errors = wasRefused ? read.errors : {};
  const { title, ...words } = WORDS[kind];
  const warning = warningOf(basis, queue);
  const warranty = warrantyWords(basis, read);
  const paid = kind === "bill" && paidWords(basis, queue, read.priced.total);
  const isTaxed = terms.scheme === "regular";

  async function close(saved?: Parameters<typeof closeBill>[3]): Promise<boolean> {
    if (!(await keep((tx) => closeBill(tx, list, basis, saved)))) return false;
    if (saved) noteSaved(kind);
    onDone();
    ignoreSecondTap();
    goBack(jobPath(job.id));
    return true;
  }
  function add(line: Line, more?: Partial<TypedLine>): void {
    change({
      lines: [
        ...bill.lines,
        { ...typedLine(atListPrice(terms, line, bill.pricesIncludeTax), newSaveKey()), ...more },
      ],
    });
  }

  return (
    <>
      <div ref={form} className="flex flex-col gap-3 pb-2">
        <h2 className="font-bold text-xl">
          {title}: {job.customerName}
        </h2>
        {outdated && (
          <div role="alert" className={`${NOTICE} grid gap-2`}>
            What you typed earlier did not start from this estimate as it is now, so this starts afresh.
            <button type="button" className={PLAIN_BUTTON} onClick={() => change(outdated)}>
              Bring back what I typed
            </button>
          </div>
        )}
        {warning && <p className={NOTICE}>{warning}</p>}
        {warranty && <p className={NOTICE}>{warranty}</p>}
        {paid && <p>{paid}</p>}
        {isTaxed && <p>{bill.pricesIncludeTax ? "Prices include GST." : "GST is added to these prices."}</p>}
        {bill.lines.map((line, index) => (
          <LineFields
            coveredBy={job.cover ? "contract" : "warranty"}
            key={line.key}
            {...{ terms, line, errors }}
            amount={read.priced.lines[index]?.amount ?? "0.00"}
            onChange={(part) =>
              change({ lines: bill.lines.map((each) => (each === line ? { ...line, ...part } : each)) })
            }
            onRemove={() => {
              ignoreSecondTap();
              change({ lines: bill.lines.filter((each) => each !== line) });
            }}
          />
        ))}
        <FieldError>{errors.lines}</FieldError>
        {bill.lines.length < MOST_LINES && (
          <AddLine
            {...billed}
            {...{ list, queue, find }}
            leftOut={partsLeftOut(terms, underCover(asOffered(basis.fitted), job.cover), read.lines)}
            onAdd={add}
          />
        )}
        {kind === "estimate" ? (
          <TextField
            kind="amount"
            label="Visiting charge if declined (₹)"
            value={bill.visitingCharge}
            error={errors.visitingCharge}
            onChange={(visitingCharge) => change({ visitingCharge })}
          />
        ) : (
          <BuyerFields {...{ job, errors }} buyer={bill.buyer} onChange={(buyer) => change({ buyer })} />
        )}
        {isTyped && (
          <ConfirmButton
            label="Discard what I typed"
            question={`What you typed in this ${kind} will be thrown away.`}
            answer="Throw it away"
            onConfirm={() => close()}
          />
        )}
      </div>
      <SaveBar
        {...words}
        summary={`${isTaxed ? "Total with GST" : "Total"} ${formatRupees(read.priced.total)}`}
        doubts={doubtsAboutBill(basis, queue, bill, read)}
        check={check}
        save={() => close({ key: bill.key, deed: deedOf(basis, queue, bill, read) })}
      />
    </>
  );
}
