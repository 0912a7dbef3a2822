import type { ReactElement } from "react";
import { Badge } from "@/components/ui/badge";
import { ESTIMATE_LABELS, type Estimate, type EstimateState } from "@/lib/money/estimates/estimate";
import { formatDay } from "@/lib/values/day";
import { formatRupees } from "@/lib/values/rupees";
import { countOf } from "@/lib/values/text";
import { ActionButtons } from "../parts/action-buttons";
import { dotted } from "../parts/line-facts";
import { type Action, useDeeds } from "../parts/use-deeds";
import { decideEstimateAction } from "./actions";
import { DocumentRow, StateBadge, struck } from "./document-row";
import { ShareLinks, sharedEstimate } from "./share-links";

const DECISIONS = { approved: "Mark approved", declined: "Mark declined", withdrawn: "Withdraw" };

function describeAnswer({ state, decidedOn, recordedByName }: Estimate): string | null {
  if (state === "waiting") return null;
  const answer = `${ESTIMATE_LABELS[state]} on ${formatDay(decidedOn)}`;
  if (!recordedByName) return `${answer} by the customer, on the link`;
  return state === "withdrawn"
    ? `${answer} by ${recordedByName}`
    : `${answer}, as recorded by ${recordedByName}`;
}

function noteOn(estimate: Estimate): string {
  const { byName, day, state, visitingCharge, billed, replaced } = estimate;
  const mayBeCharged = !replaced && (state === "waiting" || state === "declined");
  return dotted(
    `${byName}, ${formatDay(day)}`,
    describeAnswer(estimate),
    mayBeCharged &&
      visitingCharge &&
      `Visiting charge ${formatRupees(visitingCharge)}${state === "waiting" ? " if declined" : ""}`,
    billed && "Billed",
  );
}

type LatestProps = { estimate: Estimate; seller: string; readOnly: boolean; refresh: () => Promise<void> };

export function LatestEstimate({ estimate, seller, readOnly, refresh }: LatestProps): ReactElement {
  const { id, version, state: was, total, billed } = estimate;
  const { offer, busy } = useDeeds(refresh);
  const deciding = (state: Exclude<EstimateState, "waiting">): Action | false =>
    state !== was &&
    offer({
      label: DECISIONS[state],
      about: id,
      done: `Estimate ${version} is ${state}`,
      send: () => decideEstimateAction({ id, state, was }),
    });
  const answers = [deciding("approved"), deciding("declined")];
  const isWaiting = was === "waiting";
  return (
    <DocumentRow
      name={`Estimate ${version}`}
      badge={<StateBadge state={was} />}
      amount={formatRupees(total)}
      note={noteOn(estimate)}
    >
      {!readOnly && !billed && (
        <ActionButtons
          name={`estimate ${version}`}
          busy={busy}
          shown={isWaiting ? answers : []}
          more={[...(isWaiting ? [] : answers), deciding("withdrawn")]}
        />
      )}
      <ShareLinks {...sharedEstimate(estimate, seller)} />
    </DocumentRow>
  );
}

export function EarlierEstimates({
  estimates,
  seller,
}: {
  estimates: Estimate[];
  seller: string;
}): ReactElement | null {
  if (estimates.length === 0) return null;
  return (
    <li className="border-b last:border-b-0">
      <details>
        <summary className="cursor-pointer py-3.5 text-muted-foreground text-xs md:py-1.5">
          {countOf(estimates.length, "earlier estimate")}
        </summary>
        <ul className="pl-3">
          {estimates.toReversed().map((estimate) => (
            <DocumentRow
              key={estimate.id}
              name={`Estimate ${estimate.version}`}
              badge={<Badge>Replaced</Badge>}
              amount={struck(estimate.total)}
              note={noteOn(estimate)}
            >
              <ShareLinks {...sharedEstimate(estimate, seller)} />
            </DocumentRow>
          ))}
        </ul>
      </details>
    </li>
  );
}
