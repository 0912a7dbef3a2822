import type { ReactElement } from "react";
import { toast } from "sonner";
import { deskPaths } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import { useTimeZone } from "@/components/client/time-zone";
import { useChange } from "@/components/client/use-change";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { LateReason } from "@/lib/field/job-events/job-event";
import type { Decision, LateLine, LateWork } from "@/lib/field/late-work/late-work";
import { formatDay, formatInstant } from "@/lib/values/day";
import { decideLateWorkAction } from "./actions";
import { LineWords } from "./late-line";

const REASONS: Record<LateReason, string> = {
  reassigned: "The job had been taken off him.",
  cancelled: "The call had been cancelled.",
  finished: "The call had been finished.",
  reopened: "The office had reopened the call.",
  rebooked: "The visit had been moved to another day.",
  inBin: "The call had been moved to the bin.",
  erased: "The call has been erased.",
  edited: "The office had changed the same thing.",
  alike: "A payment may be there twice.",
  stands: "His phone could not change a payment.",
  notIssued: "His bill could not be issued.",
  notRecorded: "His estimate, or its answer, could not be recorded.",
  notSold: "The contract that he sold was refused.",
  checkSale: "The contract that he sold needs a look.",
  unseenEstimate: "He billed without having seen the latest estimate, which is left open.",
};

const reasonWords = ({ reason, deed }: LateLine): string =>
  reason === "alike" && deed.kind === "fitPart" ? "The office had recorded the same part." : REASONS[reason];

function choicesOf({
  engineerName,
  call,
  decisions,
}: LateWork): Record<Decision, { label: string; said: string }> {
  return {
    finish: {
      label: `${call?.inBin ? "Restore and finish" : "Finish"} as ${engineerName}'s job`,
      said: `Finished as ${engineerName}'s job`,
    },
    report: { label: "Take his report only", said: "His report is on the call" },
    leave: {
      label: decisions.length > 1 ? "Leave the call as it is" : "Dismiss",
      said: "The call stays as it is",
    },
  };
}

type Props = { work: LateWork; reread: () => void; onLeave: () => void };

export function LateWorkCard({ work, reread, onLeave }: Props): ReactElement {
  const { id, stamp, label, engineerName, lines, call, decisions, alsoOnCall } = work;
  const timeZone = useTimeZone();
  const { list } = deskPaths(useDesk());
  const [change, busy] = useChange();
  const choices = choicesOf(work);
  const reasons = call ? [...new Set(lines.map(reasonWords))] : [REASONS.erased];

  const decide = (decision: Decision): void =>
    change(
      () => decideLateWorkAction({ id, stamp, decision }).finally(reread),
      () => toast.success(choices[decision].said),
    );

  return (
    <article aria-label={label} className="wrap-anywhere flex flex-col gap-2 border-b px-5 py-4">
      <h3 className="font-semibold">
        {call ? (
          <Link href={`${list}?call=${call.id}`} className="link" onClick={onLeave}>
            {label}
          </Link>
        ) : (
          label
        )}
      </h3>
      <p>
        From <strong className="font-semibold">{engineerName}</strong>. {reasons.join(" ")}
        {call && (
          <span className="block text-muted-foreground">
            Now:{" "}
            {[
              call.status,
              call.engineerName ?? "no engineer",
              call.visitDate && `visit ${formatDay(call.visitDate)}`,
              call.inBin && "in the bin",
            ]
              .filter(Boolean)
              .join(" · ")}
          </span>
        )}
      </p>
      <ul className="flex flex-col gap-1.5 rounded-md bg-muted p-3">
        {lines.map((line) => (
          <li key={line.id} className="flex gap-x-3 max-sm:flex-col">
            <time dateTime={line.at} className="shrink-0 text-muted-foreground tabular-nums">
              {formatInstant(line.at, timeZone)}
            </time>
            <div className="min-w-0 whitespace-pre-wrap">
              <LineWords {...{ line, call, onLeave }} />
            </div>
          </li>
        ))}
      </ul>
      {alsoOnCall.length > 0 && (
        <div>
          <p className="font-semibold">Already on the call from him</p>
          <ul className="list-disc pl-5 tabular-nums">
            {alsoOnCall.map((words, index) => (
              <li key={index}>{words}</li>
            ))}
          </ul>
        </div>
      )}
      {decisions.includes("finish") && (
        <p className="text-muted-foreground">
          Finishing takes his report, gives him the call and its commission, and makes his day the GD date.
        </p>
      )}
      {call && !decisions.includes("finish") && lines.some(({ deed }) => deed.kind === "step") && (
        <p className="text-muted-foreground">
          To book, cancel or reopen the call as he says, open it by its number above.
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        {decisions.map((decision) => (
          <Button key={decision} variant="outline" disabled={busy} onClick={() => decide(decision)}>
            {choices[decision].label}
          </Button>
        ))}
      </div>
    </article>
  );
}
