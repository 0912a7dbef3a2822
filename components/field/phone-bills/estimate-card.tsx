import { type ReactElement, useState } from "react";
import { jobPath } from "@/components/client/engineer-paths";
import { Figure } from "@/components/field/phone-ui/figure";
import { goTo, ignoreSecondTap } from "@/components/field/phone-ui/navigation";
import { SendLink } from "@/components/field/phone-ui/send-link";
import { CARD, PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import type { AnswerDeed } from "@/lib/field/job-events/job-event";
import { visitingChargeWords } from "@/lib/field/phone-bills/to-collect";
import type { ShownEstimate } from "@/lib/field/phone-bills/with-unsent-bills";
import { estimateMessage } from "@/lib/money/billing/messages";
import { ESTIMATE_LABELS, type EstimateState } from "@/lib/money/estimates/estimate";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { AnswerButtons } from "./answer-buttons";
import { BillLines } from "./bill-lines";
import type { Billed } from "./billed";
import { useShownOnceSaved } from "./just-saved";
import { Sheet } from "./sheet";

const TONES: Partial<Record<EstimateState, string>> = { approved: "text-success", declined: "text-danger" };

type Props = Billed & {
  estimate: ShownEstimate;
  earlier: ShownEstimate | null;
  balance: Money;
  onAnswer: (deed: AnswerDeed) => void;
  onChange: () => void;
};

export function EstimateCard({
  terms,
  job,
  estimate,
  earlier,
  balance,
  onAnswer,
  onChange,
}: Props): ReactElement {
  const { id, version, state, total, path, visitingCharge, billed, unsent } = estimate;
  const [isShown, setShown] = useState(false);
  const card = useShownOnceSaved("estimate");
  const isOpen = !billed && state !== "withdrawn";

  // Either way, other buttons take the place of the one that was tapped.
  function show(shown: boolean): void {
    ignoreSecondTap();
    setShown(shown);
  }
  function answer(given: AnswerDeed["state"]): void {
    if (given !== state) onAnswer({ kind: "answer", estimate: id, state: given, was: state, shown: total });
    show(false);
  }

  return (
    <section ref={card} aria-label="Estimate" className={`${CARD} flex flex-col gap-2 p-3`}>
      <div>
        <Figure
          label={version > 1 ? `Estimate, version ${version}` : "Estimate"}
          amount={total}
          isMain={isOpen}
        />
        <p className="font-medium">
          <span className={TONES[state]}>{ESTIMATE_LABELS[state]}</span>
          {billed && " · Billed"}
          {unsent && <span className="text-warning"> · Waiting to go</span>}
        </p>
      </div>
      {isOpen && state === "declined" && visitingCharge && (
        <p>{visitingChargeWords(visitingCharge, balance)} Make the bill starts with it.</p>
      )}
      {earlier && (
        <>
          <p>
            The customer approved version {earlier.version}, of {formatRupees(earlier.total)}.
          </p>
          <button
            type="button"
            className={PLAIN_BUTTON}
            onClick={() => goTo(`${jobPath(job.id)}&do=bill&approved`)}
          >
            Bill approved estimate {earlier.version}
          </button>
        </>
      )}
      <div className="flex flex-wrap gap-2 *:grow empty:hidden">
        {isOpen && (
          <button type="button" className={`${PLAIN_BUTTON} basis-full!`} onClick={() => show(true)}>
            Show to the customer
          </button>
        )}
        {isOpen && path && (
          <SendLink
            {...{ job, path }}
            label="Send estimate"
            message={(link) => estimateMessage({ seller: terms.legalName, link }, estimate)}
          />
        )}
        {!billed && !job.closed && (
          <button type="button" className={PLAIN_BUTTON} onClick={onChange}>
            Change estimate
          </button>
        )}
      </div>
      {isOpen && !path && <p className="text-muted-foreground">It can be sent once it reaches the office.</p>}
      {isShown && (
        <Sheet
          title={`Estimate from ${terms.legalName}`}
          buttons={isOpen && <AnswerButtons estimate={estimate} onAnswer={answer} />}
          onClose={() => show(false)}
        >
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the dialog's focus from Decline, and lets keys scroll. */}
          <p tabIndex={0} className="wrap-anywhere outline-none">
            For {job.customerName}: {job.brand} {job.product}
          </p>
          <BillLines terms={terms} {...estimate} />
          {visitingCharge && (
            <p>If you decline, a visiting charge of {formatRupees(visitingCharge)} is due.</p>
          )}
          {state !== "waiting" && <p className={`font-semibold ${TONES[state]}`}>{ESTIMATE_LABELS[state]}</p>}
        </Sheet>
      )}
    </section>
  );
}
