import type { ReactElement, ReactNode } from "react";
import { Signature } from "@/components/ui/signature";
import { STEP_BUTTONS } from "@/lib/field/engineer-jobs/actions-offered";
import { REPORT_LABELS, type ReportField, type StepDeed } from "@/lib/field/job-events/job-event";
import type { LateLine, LateWork } from "@/lib/field/late-work/late-work";
import { mediaPath, thumbnailPath } from "@/lib/service/media/media-file";
import { formatSlot } from "@/lib/service/visits/visit";
import { formatDay } from "@/lib/values/day";
import { METHOD_NAMES } from "@/lib/values/payment-method";
import { formatRupees } from "@/lib/values/rupees";
import { BillLine } from "./bill-line";
import { partWords } from "./part-words";
import { SaleLine } from "./sale-line";

function stepWords({ step, day, slot, reason }: StepDeed): string {
  const name =
    { planned: "Wanted the job open again", cancelled: "Cancelled" }[step as string] ?? STEP_BUTTONS[step];
  const next = day && `, and agreed ${formatDay(day)}${slot ? ` ${formatSlot(slot)}` : ""} with the customer`;
  return `${name}${next ?? ""}${reason ? `: ${reason}` : ""}`;
}

function paymentNote({ reason, counted }: LateLine): string {
  if (!counted)
    return "It is in no ledger yet. Add the call again and enter it there as taken by him, before you dismiss this.";
  if (reason === "alike")
    return "The office entered money on this call meanwhile. If it is the same money, open the call and reverse one.";
  return "It is recorded as his, in Evening cash.";
}

const Aside = ({ children }: { children: ReactNode }): ReactElement => (
  <span className="block text-muted-foreground">{children}</span>
);

type Props = { line: LateLine; call: LateWork["call"]; onLeave: () => void };

export function LineWords({ line, call, onLeave }: Props): ReactNode {
  const { deed } = line;
  switch (deed.kind) {
    case "step":
      return <strong className="font-semibold">{stepWords(deed)}</strong>;
    case "status":
      return `Chose the status ${deed.name}`;
    case "report":
      return (Object.entries(deed.changes) as [ReportField, string][]).map(([field, text]) => (
        <span key={field} className="block">
          {REPORT_LABELS[field]}: {text || "(emptied)"}
          {call?.texts[field] && <Aside>The call has: {call.texts[field]}</Aside>}
        </span>
      ));
    case "payment":
      return (
        <>
          Took{" "}
          {[formatRupees(deed.amount), METHOD_NAMES[deed.method], deed.reference].filter(Boolean).join(" · ")}
          <Aside>{paymentNote(line)}</Aside>
        </>
      );
    case "takeBack":
      return (
        <>
          Says that {formatRupees(deed.amount)} was entered by mistake
          <Aside>
            {line.reason === "stands"
              ? "It still counts. If he is right, open the call and reverse it."
              : "It no longer counts."}
          </Aside>
        </>
      );
    case "total":
      return `Says that he took ${formatRupees(deed.amount)} in all on this job`;
    case "signature":
      return (
        <>
          The customer signed <Signature strokes={deed.strokes} className="h-16 rounded-md border bg-card" />
        </>
      );
    case "photo":
      return (
        <a
          href={mediaPath(deed.fileId ?? "")}
          target="_blank"
          rel="noreferrer"
          className="flex items-center gap-2"
        >
          <img
            src={thumbnailPath(deed.fileId ?? "")}
            alt="What he photographed"
            className="size-16 rounded-md border object-cover"
          />
          <Aside>{call ? "It is on the call." : "It is deleted when you dismiss this."}</Aside>
        </a>
      );
    case "estimate":
    case "answer":
    case "invoice":
      return <BillLine {...{ deed, line }} />;
    case "sale":
      return <SaleLine {...{ deed, onLeave }} />;
    default: {
      const { said, note } = partWords(deed, line, call);
      return (
        <>
          {said}
          <Aside>{note}</Aside>
        </>
      );
    }
  }
}
