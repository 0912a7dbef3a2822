import type { ReactElement } from "react";
import { cn } from "@/components/ui/utils";
import { STATE_LABELS, TOLERANCE } from "@/lib/money/claims/claim";
import type { Terms } from "@/lib/money/claims/terms";
import type { Example, PayoutPreview } from "@/lib/transfer/payouts/commit";
import { formatDay } from "@/lib/values/day";
import { type Money, sumMoney } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { countOf, formatCount } from "@/lib/values/text";
import { Tick } from "../imports/controls";
import { Caution, Reconciliation } from "./reconciliation";
import type { PayoutImport } from "./use-payout-import";

const PREVIEWED = ["paid", "short", "over", "rejected"] as const;

/** `₹406.00 in the file + ₹7.00 TDS − ₹63.00 GST = ₹350.00 paid` */
function working(line: Example, { gstIncluded, tdsTakenOff, deductions }: Terms): string {
  const term = (applies: boolean, sign: string, amount: Money, name: string): string[] =>
    applies && amount !== "0.00" ? [`${sign} ${formatRupees(amount)} ${name}`] : [];
  const steps = [
    ...term(tdsTakenOff, "+", sumMoney([line.tds, line.withheld]) ?? "0.00", "TDS"),
    ...term(gstIncluded, "−", line.gst, "GST"),
    ...term(deductions === "separate", "−", line.deduction, "deduction"),
  ];
  const paid = `${formatRupees(line.paid)} paid`;
  return steps.length === 0 && line.amount === line.paid
    ? paid
    : [`${formatRupees(line.amount)} in the file`, ...steps, `= ${paid}`].join(" ");
}

export function Findings({
  importing,
  preview,
}: {
  importing: PayoutImport;
  preview: PayoutPreview;
}): ReactElement {
  const { earlier, states, figures, repeats, example } = preview;
  const { settings, proposal, prepared, toCommit, correct } = importing;
  if (earlier) {
    return (
      <Caution>
        Already recorded: {earlier.importedBy} imported this file on {formatDay(earlier.day)}, as{" "}
        {earlier.fileName}. To read it another way, undo that import first.
      </Caution>
    );
  }
  const counts = PREVIEWED.map(
    (state) => [STATE_LABELS[state], states.find((one) => one.state === state)?.calls ?? 0] as const,
  );
  return (
    <div className={cn("flex flex-col gap-3", !toCommit && "opacity-60")} aria-busy={!toCommit}>
      <dl className="grid grid-cols-3 gap-2 md:grid-cols-5">
        {[...counts, ["Match no call", figures.unmatched.lines] as const].map(([label, count]) => (
          <div key={label} className="rounded-md border px-3 py-1.5">
            <dt className="text-muted-foreground text-xs">{label}</dt>
            <dd className="font-semibold text-base tabular-nums">{formatCount(count)}</dd>
          </div>
        ))}
      </dl>
      {example && settings && (
        <p className="wrap-anywhere rounded-md bg-primary-tint px-3 py-2 tabular-nums">
          <span className="font-medium">
            Line {example.line}
            {example.callNumber && `, ${example.callNumber}`}:{" "}
          </span>
          {working(example, settings.terms)}
          {example.claimed && `, against a claim of ${formatRupees(example.claimed)}`}. A gap of up to{" "}
          {formatRupees(TOLERANCE)} counts as the brand's rounding.
        </p>
      )}
      {[...(proposal?.cautions ?? []), ...(prepared?.cautions ?? [])].map((caution) => (
        <Caution key={caution}>{caution}</Caution>
      ))}
      {repeats.lines > 0 && (
        <Tick checked={repeats.leftOut} onChange={(leaveOutRepeats) => correct({ leaveOutRepeats })}>
          Leave out {countOf(repeats.lines, "line")} that came before, in{" "}
          {repeats.files.map(({ fileName }) => fileName).join(", ")}. Otherwise each counts as a further
          payment.
        </Tick>
      )}
      {repeats.files
        .filter(({ dropped }) => dropped > 0)
        .map(({ id, fileName, dropped }) => (
          <Caution key={id}>
            This repeats {fileName} but for {countOf(dropped, "line")}. If it corrects that file, cancel and
            undo that one first.
          </Caution>
        ))}
      <Reconciliation figures={figures} />
    </div>
  );
}
