import type { ReactElement } from "react";
import { PublicPage } from "@/components/directory/business/public-page";
import { type Progress, type Stage, trackProgress } from "@/lib/care/tracking/progress";
import { getBusiness } from "@/lib/directory/business/business";
import { GUEST } from "@/lib/platform/access/actor";
import { formatDay } from "@/lib/values/day";
import { FollowProgress } from "./follow-progress";
import { Steps } from "./steps";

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

const UNKNOWN: Wording = {
  title: "This link is not valid",
  text: "Check that all of it was copied, or ask us for it again.",
};

function Facts({ progress }: { progress: Progress }): ReactElement {
  const { service, callNumber, status, preferredDate, visitDate, engineer } = progress;
  const facts = Object.entries({
    Service: service,
    "Call number": callNumber,
    Status: status,
    "Preferred date": preferredDate && formatDay(preferredDate),
    "Visit date": visitDate && formatDay(visitDate),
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
  const [business, progress] = await Promise.all([getBusiness(GUEST, {}), trackProgress(GUEST, { token })]);
  const { title, text, done } = progress ? STAGES[progress.stage] : UNKNOWN;
  return (
    <PublicPage business={business}>
      <div aria-live="polite" className="pt-2">
        <h1 className="font-semibold text-xl tracking-tight">{title}</h1>
        <p className="mt-1 text-muted-foreground">{text}</p>
      </div>
      {done && <Steps done={done} />}
      {progress && <Facts progress={progress} />}
      {done && progress?.stage !== "closed" && <FollowProgress />}
      <a href="/book" className="link self-center py-3">
        Book another service
      </a>
    </PublicPage>
  );
}
