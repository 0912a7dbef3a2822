import { type ReactElement, useState } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/client/use-change";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Pagination } from "@/components/table/pagination";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Progress } from "@/components/ui/progress";
import {
  Sheet,
  SheetContent,
  SheetDescription,
  SheetFooter,
  SheetHeader,
  SheetTitle,
} from "@/components/ui/sheet";
import { Skeleton } from "@/components/ui/skeleton";
import { type Broadcast, OUTCOMES, type RecipientOutcome } from "@/lib/messaging/broadcasts/broadcast";
import type { RecipientRow } from "@/lib/messaging/broadcasts/history";
import { formatInstant } from "@/lib/values/day";
import { whatsappLink } from "@/lib/values/phone";
import { countOf, formatCount } from "@/lib/values/text";
import { cancelBroadcastAction, resumeBroadcastAction, retryFailedAction, sendRestAction } from "./actions";
import { SentMessage } from "./sent-message";
import { OUTCOME_LOOKS, POLL_MS, STATE_LOOKS } from "./wording";

function Standing({
  broadcast: { state, counts, total, pauseReason },
}: {
  broadcast: Broadcast;
}): ReactElement {
  const done = total - counts.waiting - counts.held;
  return (
    <>
      <div className="flex items-center justify-between tabular-nums">
        <Badge tone={STATE_LOOKS[state].tone}>{STATE_LOOKS[state].label}</Badge>
        {formatCount(done)} of {formatCount(total)} done
      </div>
      <Progress value={(100 * done) / Math.max(total, 1)} aria-label="Progress" className="shrink-0" />
      {state === "paused" && pauseReason && <p className="rounded-md bg-warning-tint p-2.5">{pauseReason}</p>}
      {counts.unknown > 0 && (
        <p className="text-muted-foreground">
          An unknown message may have arrived, so it is never sent again.
        </p>
      )}
    </>
  );
}

function RecipientLine({ phone, outcome, reason }: RecipientRow): ReactElement {
  return (
    <li className="flex items-baseline gap-3 py-2">
      <a href={whatsappLink(phone)} target="_blank" rel="noreferrer" className="tabular-nums hover:underline">
        {phone}
      </a>
      <Badge tone={OUTCOME_LOOKS[outcome].tone}>{OUTCOME_LOOKS[outcome].label}</Badge>
      <span className="wrap-anywhere text-muted-foreground text-xs">{reason}</span>
    </li>
  );
}

type BroadcastSheetProps = {
  id: number;
  timeZone: string;
  onRestarted: (id: number) => void;
  onClose: () => void;
};

export function BroadcastSheet({ id, timeZone, onRestarted, onClose }: BroadcastSheetProps): ReactElement {
  const [view, setView] = useState<{ page: number; outcome?: RecipientOutcome }>({ page: 1 });
  const { data, error, mutate } = useScreenQuery(
    "viewBroadcast",
    { id, ...view },
    {
      keepPreviousData: true,
      refreshInterval: POLL_MS,
      shouldRetryOnError: true,
      errorRetryInterval: POLL_MS,
    },
  );
  const [change, busy] = useChange();
  const [confirmingRest, setConfirmingRest] = useState(false);

  function restarted(): void {
    mutate();
    onRestarted(id);
  }

  function requeued(count: number): void {
    setConfirmingRest(false);
    mutate();
    if (count > 0) onRestarted(id);
    else
      toast.info("Nothing was sent", {
        description: "They have had this message since, or Meta allows no retry for 24 hours.",
      });
  }

  return (
    <Sheet open onOpenChange={onClose}>
      <SheetContent>
        <SheetHeader>
          <SheetTitle>{data?.templateName ?? "Broadcast"}</SheetTitle>
          <SheetDescription>
            {data && `${formatInstant(data.at, timeZone)}, by ${data.actorName}`}
          </SheetDescription>
        </SheetHeader>
        <div className="flex flex-1 flex-col gap-3 overflow-y-auto px-5 py-4">
          {error && (
            <p role="alert" className="text-danger">
              {error.message}
            </p>
          )}
          {!data && !error && <Skeleton className="h-40" />}
          {data && (
            <>
              <Standing broadcast={data} />
              <SentMessage broadcast={data} />
              <div className="flex flex-wrap gap-1.5">
                {OUTCOMES.filter((outcome) => data.counts[outcome] > 0 || outcome === view.outcome).map(
                  (outcome) => (
                    <Button
                      key={outcome}
                      variant="outline"
                      size="sm"
                      className="tabular-nums"
                      aria-pressed={outcome === view.outcome}
                      onClick={() =>
                        setView({ page: 1, outcome: outcome === view.outcome ? undefined : outcome })
                      }
                    >
                      {OUTCOME_LOOKS[outcome].label} {formatCount(data.counts[outcome])}
                    </Button>
                  ),
                )}
              </div>
              <ul aria-label="Recipients" className="divide-y">
                {data.recipients.rows.map((row) => (
                  <RecipientLine key={row.id} {...row} />
                ))}
              </ul>
              <Pagination {...data.recipients} onPage={(page) => setView({ ...view, page })} />
            </>
          )}
        </div>
        <SheetFooter className="empty:hidden">
          {(data?.state === "sending" || data?.state === "paused") && (
            <Button
              variant="outline"
              disabled={busy}
              onClick={() =>
                change(
                  () => cancelBroadcastAction(id),
                  () => mutate(),
                )
              }
            >
              Cancel the rest
            </Button>
          )}
          {data && data.counts.failed > 0 && (
            <Button
              variant="outline"
              disabled={busy}
              onClick={() => change(() => retryFailedAction(id), requeued)}
            >
              Retry {formatCount(data.counts.failed)} failed
            </Button>
          )}
          {data && data.counts.cancelled > 0 && data.state !== "paused" && (
            <Button disabled={busy} onClick={() => setConfirmingRest(true)}>
              Send the rest
            </Button>
          )}
          {data?.state === "paused" && (
            <Button disabled={busy} onClick={() => change(() => resumeBroadcastAction(id), restarted)}>
              Resume
            </Button>
          )}
        </SheetFooter>
        <ConfirmDialog
          open={confirmingRest}
          onOpenChange={setConfirmingRest}
          title={`Send to the remaining ${countOf(data?.counts.cancelled ?? 0, "number")}?`}
          text="Anyone who has had this message since, or has opted out, is skipped."
          variant="primary"
          confirmLabel="Send"
          cancelLabel="Back"
          busy={busy}
          onConfirm={() => change(() => sendRestAction(id), requeued)}
        />
      </SheetContent>
    </Sheet>
  );
}
