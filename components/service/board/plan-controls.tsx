import { Sparkles } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useTimeZone } from "@/components/client/time-zone";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Combobox } from "@/components/fields/combobox";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Spinner } from "@/components/ui/spinner";
import type { LastPlan } from "@/lib/service/visits/board";
import { addDays } from "@/lib/values/day";
import { timeIn } from "@/lib/values/instant";
import { countOf } from "@/lib/values/text";
import { useBoard } from "./board-context";
import { DAYS_SHOWN } from "./params";

const SPANS = [
  { label: "Today only", after: 0, days: 1 },
  { label: "Today and tomorrow", after: 0, days: 2 },
  { label: "3 days from today", after: 0, days: 3 },
  { label: `${DAYS_SHOWN} days from today`, after: 0, days: DAYS_SHOWN },
  { label: "Tomorrow only", after: 1, days: 1 },
  { label: "3 days from tomorrow", after: 1, days: 3 },
  { label: "7 days from tomorrow", after: 1, days: 7 },
];

const OPTIONS = SPANS.map(({ label }) => ({ value: label, label }));
const USUAL_SPAN = "3 days from today";

function UndoPlan({ plan }: { plan: LastPlan }): ReactElement {
  const { dispatcher } = useBoard();
  const timeZone = useTimeZone();
  const [stage, setStage] = useState<"asking" | "undoing" | null>(null);
  const { data: updatesOn } = useScreenQuery("listUpdatesOn", {});
  const warning = updatesOn?.includes("visit")
    ? " Customers who were sent their day on WhatsApp are not told that it is off, so plan again or ring them."
    : "";
  function undo(): void {
    setStage("undoing");
    dispatcher.undo(plan.id).then(() => setStage(null));
  }
  return (
    <>
      <Button variant="ghost" onClick={() => setStage("asking")}>
        Undo plan
      </Button>
      <ConfirmDialog
        open={stage !== null}
        onOpenChange={() => setStage(null)}
        title="Undo this plan?"
        text={`${plan.byName} booked ${countOf(plan.visits, "visit")} at ${timeIn(timeZone, plan.at)}. Those that nobody has started or changed since go back to what they were, and their engineers are told.${warning}`}
        confirmLabel="Undo plan"
        cancelLabel="Keep it"
        busy={stage === "undoing"}
        onConfirm={undo}
      />
    </>
  );
}

export function PlanControls(): ReactElement {
  const { board, planner, layout, selected, select, setParams } = useBoard();
  const [span, setSpan] = useState(USUAL_SPAN);
  const [replacing, setReplacing] = useState<(() => void) | null>(null);
  const { draft, busy } = planner;
  const isPart = draft !== null && selected.length > 0;

  function plan(label: string): void {
    const { after = 0, days = 1 } = SPANS.find((each) => each.label === label) ?? {};
    const callIds = selected.length > 0 ? selected.map(({ callId }) => callId) : draft?.request.callIds;
    setSpan(label);
    setReplacing(null);
    select(selected, false);
    setParams({ from: null });
    const request = { from: addDays(board.today, after), days, callIds };
    if (isPart) planner.proposePart(request, layout.standing);
    else planner.propose(request);
  }

  const planOrAsk = (label: string): void =>
    draft?.adjusted && !isPart ? setReplacing(() => () => plan(label)) : plan(label);
  const action = draft ? "Plan again" : "Plan the day";
  return (
    <>
      {board.lastPlan && !draft && <UndoPlan key={board.lastPlan.id} plan={board.lastPlan} />}
      <div className="w-44 max-md:min-w-0 max-md:flex-1">
        <Combobox
          aria-label="Days to plan"
          options={OPTIONS}
          value={span}
          disabled={busy !== null}
          onChange={(label) => label && (draft ? planOrAsk(label) : setSpan(label))}
        />
      </div>
      <Button
        variant={draft ? "outline" : "primary"}
        disabled={busy !== null}
        onClick={() => planOrAsk(span)}
      >
        {busy === "planning" ? <Spinner /> : <Sparkles />}
        {selected.length > 0 ? `Plan ${countOf(selected.length, "call")}` : action}
      </Button>
      <ConfirmDialog
        open={replacing !== null}
        onOpenChange={() => setReplacing(null)}
        title="Plan again?"
        text="Your adjustments to this plan will be lost."
        variant="primary"
        onConfirm={() => replacing?.()}
      />
    </>
  );
}
