import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import type { StatusOutcome } from "@/lib/directory/masters/outcome";
import type { SeenCall } from "@/lib/service/calls/call";
import { countOf } from "@/lib/values/text";
import { useCallList } from "../list/list-context";
import { useSelection } from "./selection";

/** Says when the selection holds calls that need no visit any more. */
export function ClosedNotice(): ReactElement | null {
  const { choices } = useCallList();
  const { chosen, choose } = useSelection();
  const outcomes = new Map(choices.jobStatus.map(({ id, outcome }) => [id, outcome]));
  const withOutcome = (outcome: StatusOutcome): SeenCall[] =>
    chosen.filter(({ jobStatusId }) => (outcomes.get(jobStatusId) ?? "open") === outcome);

  const open = withOutcome("open");
  if (open.length === chosen.length) return null;
  const closed = (["finished", "cancelled"] as const).flatMap((outcome) => {
    const { length } = withOutcome(outcome);
    return length > 0 ? countOf(length, `${outcome} call`) : [];
  });
  return (
    <div className="flex flex-wrap items-center justify-between gap-2 rounded-md bg-warning-tint p-2.5 text-warning">
      <p role="status">The selection has {closed.join(" and ")}.</p>
      {open.length > 0 && (
        <Button variant="outline" size="sm" className="text-foreground" onClick={() => choose(open)}>
          Keep only the {countOf(open.length, "open call")}
        </Button>
      )}
    </div>
  );
}
