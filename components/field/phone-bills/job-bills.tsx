import type { ReactElement } from "react";
import { NOTICE } from "@/components/field/phone-ui/styles";
import type { AnswerDeed } from "@/lib/field/job-events/job-event";
import { earlierOf, estimateOf, standingOf } from "@/lib/field/phone-bills/with-unsent-bills";
import { formatRupees } from "@/lib/values/rupees";
import { BillCard } from "./bill-card";
import { billedOf, type JobProps } from "./billed";
import { EstimateCard } from "./estimate-card";

const NAMES = { invoice: "Your bill", estimate: "Your estimate", answer: "The answer to the estimate" };

type Props = JobProps & { onAnswer: (deed: AnswerDeed) => void; onOpen: (kind: "estimate") => void };

export function JobBills({ onAnswer, onOpen, ...props }: Props): ReactElement | null {
  const billed = billedOf(props);
  if (!billed) return null;
  const { job } = billed;
  const estimate = estimateOf(job, props.queue);
  const standing = standingOf(job, props.queue);
  return (
    <>
      {job.bills.refused.map(({ kind, shown, refusal }, index) => (
        <p key={index} className={NOTICE}>
          {NAMES[kind]} of {formatRupees(shown)} was not {kind === "invoice" ? "issued" : "recorded"}.{" "}
          {refusal} The office has what you sent{kind === "invoice" && ", and any payment still counts"}.
        </p>
      ))}
      {standing.issued.length + standing.unsent.length > 0 && <BillCard {...billed} standing={standing} />}
      {estimate && (
        <EstimateCard
          {...billed}
          {...{ estimate, onAnswer }}
          earlier={earlierOf(job, props.queue)}
          balance={standing.balance}
          onChange={() => onOpen("estimate")}
        />
      )}
    </>
  );
}
