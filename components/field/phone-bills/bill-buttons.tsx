import { type ReactElement, useState } from "react";
import { TextField } from "@/components/field/job-form/text-field";
import { NOTICE, PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import { readTyped } from "@/lib/field/phone-bills/read-bill";
import type { BillKind } from "@/lib/field/phone-bills/start-bill";
import { estimateOf, standingOf } from "@/lib/field/phone-bills/with-unsent-bills";
import { slipIn } from "@/lib/field/phone-queue/read-form";
import { type Billed, billedOf, type JobProps } from "./billed";
import { Sheet } from "./sheet";
import { TakeMoney } from "./take-money";

function Advance({ onClose, ...billed }: Billed & { onClose: () => void }): ReactElement {
  const [text, setText] = useState("");
  const { amount, error } = readTyped(text);
  const slip = amount && slipIn(text, amount);
  return (
    <Sheet title="QR for an advance" onClose={onClose}>
      <TextField kind="amount" label="Advance (₹)" value={text} error={error} onChange={setText} />
      {slip && <p className={NOTICE}>{slip}</p>}
      {amount && <TakeMoney {...billed} amount={amount} />}
    </Sheet>
  );
}

/** How an estimate, a bill or an advance is begun. */
export function BillButtons({
  onOpen,
  ...props
}: JobProps & { onOpen: (kind: BillKind) => void }): ReactElement | null {
  const [isAsking, setAsking] = useState(false);
  const billed = billedOf(props);
  if (!billed) return null;
  const { job, terms } = billed;
  const estimate = estimateOf(job, props.queue);
  return (
    <div className="flex flex-wrap gap-2 *:grow *:basis-[40%]">
      {!job.closed && (!estimate || estimate.billed) && (
        <button type="button" className={PLAIN_BUTTON} onClick={() => onOpen("estimate")}>
          Make an estimate
        </button>
      )}
      <button type="button" className={PLAIN_BUTTON} onClick={() => onOpen("bill")}>
        {standingOf(job, props.queue).billed ? "Make another bill" : "Make the bill"}
      </button>
      {terms.upiId && (
        <button type="button" className={PLAIN_BUTTON} onClick={() => setAsking(true)}>
          QR for an advance
        </button>
      )}
      {isAsking && <Advance {...billed} onClose={() => setAsking(false)} />}
    </div>
  );
}
