import type { ReactElement } from "react";
import { ConfirmButton } from "@/components/field/phone-ui/confirm-button";
import type { Shown } from "@/components/field/phone-ui/shown";
import { CARD, PLAIN_BUTTON } from "@/components/field/phone-ui/styles";
import type { Job } from "@/lib/field/engineer-jobs/job";
import type { JobLine } from "@/lib/field/engineer-jobs/job-parts";
import type { PartDeed } from "@/lib/field/job-events/job-event";
import { bagOf, linesOf } from "@/lib/field/phone-parts/with-unsent-parts";
import { describeLine, isAwaited, LINE_LABELS } from "@/lib/stock/lines/line";
import { type Day, formatShortDay } from "@/lib/values/day";

function whereItIs({ state, expectedDay, isHis }: JobLine, { closed }: Job): string {
  if (state === "ordered" && expectedDay) return `Ordered, expected ${formatShortDay(expectedDay)}`;
  if (state === "received") return "Collect from the store";
  if (state === "issued" && isHis && closed) return "Unused: hand it back to the store";
  if (state === "issued") return isHis ? "With you" : "With another engineer";
  return LINE_LABELS[state];
}

/** His own request until the store acts on it, and his own fit on its day. */
function takingBack(line: JobLine, today: Day): PartDeed | undefined {
  const { id, part, words, quantity, state } = line;
  const some = { name: part?.name ?? words ?? "", quantity, unit: part?.unit };
  if (state === "requested" && line.askedByHim) return { kind: "dropPart", line: id, ...some };
  if (state !== "fitted" || !part || !line.isHis || line.fittedOn !== today) return undefined;
  return { kind: "unfitPart", partId: part.id, returnable: part.returnable, ...some };
}

type Props = Pick<Shown, "list" | "queue"> & {
  job: Job;
  onTakeBack: (deed: PartDeed) => void;
  onAsk: () => void;
};

export function JobParts({ list, queue, job, onTakeBack, onAsk }: Props): ReactElement | null {
  const lines = linesOf(list, queue, job);
  const owed = bagOf(list, queue).defectives.filter(({ callId }) => callId === job.id);
  const isPending = job.visit.state === "needsPart" || lines.some(({ state }) => isAwaited(state));
  const mayAsk = isPending && !job.closed && Boolean(list.stock?.stamp);
  if (lines.length === 0 && !mayAsk) return null;
  return (
    <section aria-label="Parts for this job" className={`${CARD} divide-y divide-input`}>
      <h2 className="p-3 font-bold">Parts for this job</h2>
      <ul className="divide-y divide-input empty:hidden">
        {lines.map((line) => {
          const { id, part, state, unsent } = line;
          const deed = takingBack(line, list.today);
          const what = describeLine(line);
          const isOff = state === "cancelled" || state === "returned";
          return (
            <li key={id} className="flex flex-wrap items-center justify-between gap-2 p-3">
              <p className="wrap-anywhere min-w-0 flex-[1_1_10em] *:block">
                <span className={isOff ? "line-through" : "font-semibold"}>{what}</span>{" "}
                <span className={state === "received" ? "font-semibold text-primary-strong" : ""}>
                  {whereItIs(line, job)}
                  {unsent && <span className="font-medium text-warning"> · Waiting to go</span>}
                </span>{" "}
                {state === "fitted" && owed.some(({ partId }) => partId === part?.id) && (
                  <span className="font-medium text-warning">Bring the old one back to the store</span>
                )}
              </p>
              {deed && (
                <ConfirmButton
                  label="Take back"
                  question={
                    deed.kind === "dropPart"
                      ? `The store will no longer get ${what} for this job.`
                      : `Did you enter ${what} by mistake? It will count as not fitted.`
                  }
                  answer="Yes, take it back"
                  onConfirm={() => onTakeBack(deed)}
                />
              )}
            </li>
          );
        })}
      </ul>
      {mayAsk && (
        <div className="grid p-3">
          <button type="button" className={PLAIN_BUTTON} onClick={onAsk}>
            {lines.length > 0 ? "Ask for another part" : "Ask for a part"}
          </button>
        </div>
      )}
    </section>
  );
}
