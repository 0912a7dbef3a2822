import dynamic from "next/dynamic";
import { type ReactElement, useEffect, useEffectEvent } from "react";
import { toast } from "sonner";
import { readScreenQuery } from "@/components/client/read-screen-query";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import {
  Dialog,
  DialogClose,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
  PinnedDialogFooter,
} from "@/components/ui/dialog";
import { MAX_PLAN_DAYS } from "@/lib/service/planning/proposal";
import { daysBetween, inOrder } from "@/lib/values/day";
import { countOf } from "@/lib/values/text";
import { useBoard } from "./board-context";
import { MoveDialog } from "./move-dialog";
import type { LeftCalls } from "./use-dispatch";

const LeaveDialog = dynamic(() => import("../coverage/leave-dialog").then((module) => module.LeaveDialog), {
  loading: () => null,
});

const showFailure = (error: Error): void => void toast.error(error.message);

function LeftDialog({ done, left }: LeftCalls): ReactElement {
  const { dispatcher } = useBoard();
  return (
    <Dialog open onOpenChange={dispatcher.dismissLeft}>
      <DialogContent>
        <DialogHeader>
          <DialogTitle>
            {countOf(left.length, "call was left as it is", "calls were left as they are")}
          </DialogTitle>
          <DialogDescription>{done}</DialogDescription>
        </DialogHeader>
        <ul aria-label="Calls left" className="flex flex-col gap-2.5">
          {[...new Set(left.map(({ reason }) => reason))].map((reason) => (
            <li key={reason} className="wrap-anywhere">
              <p className="font-medium">{reason}.</p>
              {left
                .filter((call) => call.reason === reason)
                .map(({ callId, label, customer }) => (
                  <p key={callId} className="text-muted-foreground">
                    {[...new Set([label, customer])].join(", ")}
                  </p>
                ))}
            </li>
          ))}
        </ul>
        <PinnedDialogFooter>
          <DialogClose asChild>
            <Button>Close</Button>
          </DialogClose>
        </PinnedDialogFooter>
      </DialogContent>
    </Dialog>
  );
}

/** Proposes other engineers for the visits in one's leave, when the address asks for that. */
function useReplan(): void {
  const { board, days, params, setParams, planner } = useBoard();
  const replan = useEffectEvent(async (engineerId: number) => {
    setParams({ replan: null });
    const visits = await readScreenQuery("listVisitsOnLeave", { engineerId });
    const [first, last] = [visits[0]?.day, visits.at(-1)?.day];
    if (!first || !last) return void toast.info("No visit is planned in this leave.");
    if (!days.includes(first)) setParams({ from: first === board.today ? null : first });
    const span = Math.min(MAX_PLAN_DAYS, daysBetween(first, last) + 1);
    await planner.propose({ from: first, days: span, callIds: visits.map(({ callId }) => callId) });
  });
  useEffect(() => {
    if (params.replan) replan(params.replan).catch(showFailure);
  }, [params.replan]);
}

/** Whichever of the board's dialogs is open. */
export function Questions(): ReactElement | null {
  const { board, question, ask, reload, dispatcher, planner, setParams } = useBoard();
  useReplan();
  const close = (): void => ask(null);
  if (dispatcher.leftCalls) return <LeftDialog {...dispatcher.leftCalls} />;
  if (question?.about === "move")
    return <MoveDialog cards={question.cards} to={question.to} onClose={close} />;
  const member = board.crew.find(({ id }) => id === question?.engineerId);
  if (!question || !member) return null;
  const engineerId = member.id;

  async function offerReplan(): Promise<void> {
    const [{ length: visits }] = await Promise.all([
      readScreenQuery("listVisitsOnLeave", { engineerId }),
      reload(),
    ]);
    if (planner.draft) toast.info("Press Plan again, so that the plan keeps to this leave.");
    else if (visits > 0) ask({ about: "replan", engineerId, visits });
  }

  if (question.about === "leave") {
    const [, day] = inOrder(question.day, board.today);
    return (
      <LeaveDialog
        engineer={member}
        day={day}
        onClose={close}
        onMarked={() => offerReplan().catch(showFailure)}
        onRemoved={reload}
      />
    );
  }
  return (
    <ConfirmDialog
      open
      onOpenChange={close}
      variant="primary"
      title={`Replan ${countOf(question.visits, "visit")}?`}
      text={`${member.name} has ${countOf(question.visits, "visit")} in this leave. Callbook can propose others to go on the same days, and other days for the rest.`}
      cancelLabel="Not now"
      confirmLabel="Replan"
      onConfirm={() => {
        close();
        setParams({ replan: engineerId });
      }}
    />
  );
}
