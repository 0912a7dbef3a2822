import { Sparkles } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useTimeZone } from "@/components/client/time-zone";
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

/** A plan does not know the hour, and would fill what is left of today with a whole day's visits. */
const EVENING = "17:00";

function UndoPlan({ plan }: { plan: LastPlan }): ReactElement {
  const { dispatcher } = useBoard();
  const timeZone = useTimeZone();
  const [stage, setStage] = useState<"asking" | "undoing" | null>(null);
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
        text={`${plan.byName} booked ${countOf(plan.visits, "visit")} at ${timeIn(timeZone, plan.at)}. Those that nobody has started or changed since go back to what they were, and their engineers are told. ${dispatcher.undoWarning ?? ""}`}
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
  const isEvening = timeIn(useTimeZone(), board.now) >= EVENING;
  const [chosen, setSpan] = useState<string | null>(null);
  const [replacing, setReplacing] = useState<(() => void) | null>(null);
  const { draft, busy } = planner;
  const drafted = SPANS.find(
    ({ after, days }) => draft?.request.from === addDays(board.today, after) && draft.request.days === days,
  );
  const span = chosen ?? drafted?.label ?? `3 days from ${isEvening ? "tomorrow" : "today"}`;
  const isPart = draft !== null && selected.length > 0;

  function plan(label: string): void {
    const { after = 0, days = 1 } = SPANS.find((each) => each.label === label) ?? {};
    const callIds = selected.length > 0 ? selected.map(({ callId }) => callId) : draft?.request.callIds;
    setSpan(label);
    setReplacing(null);
    select(selected, false);
    const request = { from: addDays(board.today, after), days, callIds };
    setParams({ from: null, ...(after > 0 && { day: request.from }) });
    if (isPart) planner.proposePart(request, layout.standing);
    else planner.propose(request);
  }

  const planOrAsk = (label: string): void =>
    draft?.adjusted && !isPart ? setReplacing(() => () => plan(label)) : plan(label);
  const action = draft ? "Plan again" : "Plan the day";
  return (
    <>
      {board.lastPlan && !draft && <UndoPlan key={board.lastPlan.id} plan={board.lastPlan} />}
      <div className="w-48 max-md:min-w-0 max-md:flex-1">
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
