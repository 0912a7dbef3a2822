import { Phone } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { deskPaths } from "@/components/client/desk";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { VisitBadge } from "@/components/service/visits/visit-badge";
import { Badge, type Tone } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { Skeleton } from "@/components/ui/skeleton";
import type { Call } from "@/lib/service/calls/call";
import { isBookedAhead } from "@/lib/service/visits/card";
import { formatSlot, hasEnded, type Visit } from "@/lib/service/visits/visit";
import { type Day, dayIn, formatDay, formatInstant } from "@/lib/values/day";
import type { Instant } from "@/lib/values/instant";
import { timeLeft, type Urgency, urgency } from "@/lib/values/time-left";
import { currentDay } from "../current-day";
import { Section } from "./section";
import { LIVE, useSheet } from "./sheet-context";
import { SlotChoice, StepButtons } from "./visit-controls";
import { VisitProgress } from "./visit-progress";
import { dayWords, stepsOffered, whatIsMissing, whatIsWrong } from "./visit-words";

type Props = { call: Call; reread: () => Promise<unknown> };

/** Answers "where is the engineer?". */
export function CallVisit({ call, reread }: Props): ReactElement {
  const { today: openedOn, timeZone, desk, choices } = useSheet();
  const { data: visits, error, mutate } = useScreenQuery("listVisits", { callId: call.id }, LIVE);
  const today = currentDay({ openedOn, timeZone });
  const isLive = !call.closed && !call.inBin;
  const visit = visits?.at(-1);
  const dueDay = call.dueAt && dayIn(timeZone, new Date(call.dueAt));
  const warning =
    isLive && visits && (whatIsMissing(visit, today) ?? (visit && whatIsWrong(visit, dueDay, today)));
  const waitsForPart = choices.jobStatus.find(({ id }) => id === call.jobStatusId)?.meaning === "partPending";
  const onBoard = new URLSearchParams({
    find: call.callNumber ?? call.contactNumber,
    ...(visit?.day && isBookedAhead(visit, today) ? { view: "day", from: visit.day } : { view: "tray" }),
  });
  const steps = visit && !call.inBin ? stepsOffered(visit, call, today, timeZone) : [];
  const rereadBoth = (): Promise<unknown> => Promise.all([mutate(), reread()]);
  return (
    <Section title="Visit" actions={isLive && call.dueAt && <TimeLeft dueAt={call.dueAt} />}>
      <div className="flex flex-col gap-2.5">
        {!visits && (error ? <p className="text-danger">{error.message}</p> : <Skeleton className="h-28" />)}
        {visit && <WhoAndWhen visit={visit} today={today} reread={isLive ? rereadBoth : undefined} />}
        {visit?.engineerName && <VisitProgress visit={visit} today={today} />}
        {warning && (
          <p className="rounded-md bg-warning-tint px-2.5 py-1.5 text-warning">
            {warning}{" "}
            {!waitsForPart && (
              <Link href={`${deskPaths(desk).board}?${onBoard}`} className="link whitespace-nowrap">
                Plan it on the board
              </Link>
            )}
          </p>
        )}
        {visits && !isLive && !visit?.engineerName && (
          <p className="text-muted-foreground">No engineer was sent.</p>
        )}
        {visit && steps.length > 0 && <StepButtons visit={visit} steps={steps} reread={rereadBoth} />}
        {visits && <EarlierVisits visits={visits.slice(0, -1).reverse()} />}
      </div>
    </Section>
  );
}

const TONES: Record<Urgency, Tone> = { pastDue: "danger", dueSoon: "warning", later: "neutral" };

function TimeLeft({ dueAt }: { dueAt: Instant }): ReactElement {
  const { timeZone } = useSheet();
  const [now, setNow] = useState(() => new Date().toISOString());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date().toISOString()), 30_000);
    return () => clearInterval(timer);
  }, []);
  return (
    <p className="flex items-center gap-2 text-muted-foreground text-xs tabular-nums">
      Due {formatInstant(dueAt, timeZone)}{" "}
      <Badge tone={TONES[urgency(dueAt, now)]}>{timeLeft(dueAt, now)}</Badge>
    </p>
  );
}

type WhoProps = { visit: Visit; today: Day; reread?: Props["reread"] };

/** Without `reread`, the slot cannot be changed. */
function WhoAndWhen({ visit, today, reread }: WhoProps): ReactElement {
  const { engineerName, engineerPhone, day, slot, state } = visit;
  return (
    <div className="flex flex-col gap-1 empty:hidden">
      {engineerName && (
        <p className="flex flex-wrap items-center justify-between gap-x-3">
          <span className="wrap-anywhere font-semibold text-base">{engineerName}</span>
          {engineerPhone && (
            <a
              href={`tel:${engineerPhone}`}
              className="link flex items-center gap-1.5 tabular-nums max-md:min-h-11"
            >
              <Phone className="size-3.5" />
              {engineerPhone}
            </a>
          )}
        </p>
      )}
      {day && (
        <div className="flex items-center justify-between gap-3 tabular-nums">
          {dayWords(day, today)}
          {reread && !hasEnded(state) ? (
            <SlotChoice visit={visit} reread={reread} />
          ) : (
            slot && <span>{formatSlot(slot)}</span>
          )}
        </div>
      )}
    </div>
  );
}

/** One that was moved before anyone set out was no trip, and the timeline has it. */
function EarlierVisits({ visits }: { visits: Visit[] }): ReactElement | null {
  const trips = visits.filter(
    ({ state, onTheWayAt, reachedAt }) => state !== "moved" || onTheWayAt || reachedAt,
  );
  if (trips.length === 0) return null;
  return (
    <div>
      <h4 className="text-muted-foreground text-xs">Earlier visits</h4>
      <ul>
        {trips.map(({ id, day, engineerName, state }) => (
          <li key={id} className="mt-1 flex items-center gap-3">
            <span className="text-muted-foreground tabular-nums">{formatDay(day)}</span>
            <span className="min-w-0 flex-1 truncate">{engineerName ?? "No engineer"}</span>
            <VisitBadge state={state} />
          </li>
        ))}
      </ul>
    </div>
  );
}
