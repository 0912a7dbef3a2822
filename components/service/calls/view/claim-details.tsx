import type { ReactElement } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Badge, type Tone } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import {
  type ClaimState,
  EXCLUSIONS,
  type PayoutLine,
  STATE_LABELS,
  VERDICT_LABELS,
} from "@/lib/money/claims/claim";
import type { ClaimView } from "@/lib/money/claims/lines";
import { formatDay } from "@/lib/values/day";
import type { Money } from "@/lib/values/money";
import { formatRupees } from "@/lib/values/rupees";
import { Section } from "./section";

const TONES: Record<ClaimState, Tone> = {
  paid: "success",
  short: "warning",
  over: "primary",
  rejected: "danger",
  missing: "warning",
  writtenOff: "neutral",
};

export function ClaimBadge({ state }: { state: ClaimState }): ReactElement {
  return <Badge tone={TONES[state]}>{STATE_LABELS[state]}</Badge>;
}

function listed(figures: Record<string, Money>): string {
  return Object.entries(figures)
    .flatMap(([name, amount]) => (amount === "0.00" ? [] : `${formatRupees(amount)} ${name}`))
    .join(", ");
}

function partsOf({ amount, deduction, gst, tds, withheld, reason }: PayoutLine): string {
  return [listed({ "in the file": amount, deduction, GST: gst, TDS: tds, "held back": withheld }), reason]
    .filter(Boolean)
    .join(" · ");
}

export function ClaimDetails({ view: { claim, lines, writeOffs } }: { view: ClaimView }): ReactElement {
  const { claimed, paid, writtenOff, owed, excluded } = claim;
  return (
    <div className="wrap-anywhere flex flex-col gap-2 tabular-nums">
      <p>
        <ClaimBadge state={claim.state} /> {listed({ claimed, paid, "written off": writtenOff, owed })}
        {claimed === "0.00" && ". The call has no charges yet"}
        {excluded && (
          <span className="text-muted-foreground"> · Not counted as a debt: {EXCLUSIONS[excluded]}</span>
        )}
      </p>
      <ul className="flex flex-col gap-2 empty:hidden">
        {lines.map((line) => (
          <li key={line.id}>
            {line.paid === "0.00" ? VERDICT_LABELS[line.verdict] : `${formatRupees(line.paid)} paid`} by{" "}
            {line.brand}:{" "}
            <Link href={`/admin/brand-payouts?file=${line.payoutId}`} className="underline">
              {line.fileName}
            </Link>
            , line {line.line}, imported {formatDay(line.day)}
            <span className="block text-muted-foreground text-xs">{partsOf(line)}</span>
          </li>
        ))}
        {writeOffs.map(({ id, amount, reason, day, by }) => (
          <li key={`off ${id}`}>
            {amount.startsWith("-")
              ? `Write-off of ${formatRupees(amount.slice(1))} reversed`
              : `${formatRupees(amount)} written off`}{" "}
            by {by} on {formatDay(day)}
            <span className="block text-muted-foreground text-xs">{reason}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** For those with the accounts duty. It shows nothing for a call that is no claim and has no lines. */
export function BrandPayoutSection({ callId }: { callId: number }): ReactElement | null {
  const { data, error } = useScreenQuery("viewClaim", { id: callId });
  const isClaim = data && (data.lines.length + data.writeOffs.length > 0 || data.claim.owed !== "0.00");
  if (!isClaim && !error) return null;
  return <Section title="Brand payout">{data ? <ClaimDetails view={data} /> : error?.message}</Section>;
}
