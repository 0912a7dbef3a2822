import type { ReactElement } from "react";
import { PleaseWait } from "@/components/directory/business/please-wait";
import { PublicPage } from "@/components/directory/business/public-page";
import { type Progress, type Stage, trackProgress } from "@/lib/care/tracking/progress";
import type { VisitStep } from "@/lib/care/tracking/visit-step";
import { getBusiness } from "@/lib/directory/business/business";
import { GUEST } from "@/lib/platform/access/actor";
import { formatSlot } from "@/lib/service/visits/visit";
import { formatDay } from "@/lib/values/day";
import { currentActor } from "@/lib/web/session";
import { openLink } from "@/lib/web/visitor";
import { FollowProgress } from "./follow-progress";
import { Steps } from "./steps";
import { ChangeOfPlan, YourSay } from "./your-say";

/** `done` counts the steps behind it. A stage without it is off the usual path. */
type Wording = { title: string; text: string; done?: number };

const STAGES: Record<Stage, Wording> = {
  received: { title: "Request received", text: "Keep this link to see when we confirm your visit.", done: 1 },
  confirmed: { title: "Booking confirmed", text: "We are arranging an engineer for you.", done: 2 },
  assigned: { title: "Engineer assigned", text: "An engineer is looking after your service.", done: 3 },
  closed: {
    title: "Service closed",
    text: "Thank you. If anything is still wrong, please call us.",
    done: 4,
  },
  accepted: { title: "Request accepted", text: "Its progress is not shown here. Call us for the latest." },
  rejected: {
    title: "Request rejected",
    text: "Sorry, we could not take up this request. No visit is planned.",
  },
  cancelled: {
    title: "Service cancelled",
    text: "No visit is planned. If you still need one, please call us.",
  },
  removed: {
    title: "Booking deleted",
    text: "We no longer have this booking. If you expect a visit, please call us.",
  },
};

const VISIT_STEPS: Record<VisitStep, Wording> = {
  onTheWay: { title: "Engineer on the way", text: "Please keep your phone near you." },
  reached: { title: "Engineer has arrived", text: "The visit is under way." },
  missed: { title: "Visit missed", text: "The visit could not go ahead, and needs another day." },
  comeAgain: { title: "Another visit is needed", text: "The day shows here once it is booked." },
  waitsForPart: { title: "Waiting for a part", text: "The work goes on when the part arrives." },
};

const UNKNOWN: Wording = {
  title: "This link is not valid",
  text: "Check that all of it was copied, or ask us for it again.",
};

function Facts({ progress }: { progress: Progress }): ReactElement {
  const { service, callNumber, status, preferredDate, visitDate, slot, engineer } = progress;
  const hasEnded = progress.step === "missed" || progress.step === "comeAgain";
  const facts = Object.entries({
    Service: service,
    "Call number": callNumber,
    Status: status,
    "Preferred date": preferredDate && formatDay(preferredDate),
    [hasEnded ? "Last visit" : "Visit date"]: visitDate && formatDay(visitDate),
    [visitDate ? "Time" : "Preferred time"]: slot && formatSlot(slot),
    Engineer: engineer,
  }).filter(([, value]) => value);
  return (
    <dl className="divide-y rounded-md border bg-card px-4 empty:hidden">
      {facts.map(([label, value]) => (
        <div key={label} className="flex justify-between gap-4 py-3">
          <dt className="shrink-0 text-muted-foreground">{label}</dt>
          <dd className="wrap-anywhere text-right font-medium">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export async function TrackingScreen({ token }: { token: string }): Promise<ReactElement> {
  const progress = await openLink(() => trackProgress(GUEST, { token }));
  if (progress && "waitSeconds" in progress) return <PleaseWait {...progress} />;
  const [business, { role }] = await Promise.all([getBusiness(GUEST, {}), currentActor()]);
  const wording = progress ? STAGES[progress.stage] : UNKNOWN;
  const { title, text } = progress?.step ? VISIT_STEPS[progress.step] : wording;
  const { done } = wording;
  const isOpen = done !== undefined && progress?.stage !== "closed";
  const mine = progress && role !== "engineer" && { token, progress };

  return (
    <PublicPage business={business}>
      <div aria-live="polite" className="pt-2">
        <h1 className="font-semibold text-xl tracking-tight">{title}</h1>
        <p className="mt-1 text-muted-foreground">{text}</p>
      </div>
      {mine && <YourSay {...mine} />}
      {progress && <Facts progress={progress} />}
      {mine && isOpen && !progress.viewOnly && <ChangeOfPlan {...mine} />}
      {done && <Steps done={done} />}
      {isOpen && <FollowProgress />}

      <a href="/book" className="link self-center py-3">
        Book another service
      </a>
    </PublicPage>
  );
}
