import { MapPinned } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import { deskPaths } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import { EmptyState } from "@/components/table/empty-state";
import { EngineerImportButton } from "@/components/transfer/engineers/engineer-import-button";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { LEARNT_DAYS } from "@/lib/service/coverage/habits";
import type { Offer } from "@/lib/service/coverage/learn";
import type { CoveredEngineer } from "@/lib/service/coverage/list-coverage";
import { countOf } from "@/lib/values/text";

const NOTICE =
  "wrap-anywhere flex scroll-mt-16 flex-wrap items-center justify-between gap-x-3 gap-y-1.5 rounded-md px-3 py-1.5";

type StartProps = { engineers: number; offers: number; onReview: () => void };

export function GettingStarted({ engineers, offers, onReview }: StartProps): ReactElement {
  const isAdmin = useDesk().role === "admin";
  const byHand = engineers > 0 ? "Choose an engineer below to start." : "It starts when there are engineers.";
  return (
    <div className="flex shrink-0 md:*:py-8">
      <EmptyState
        icon={MapPinned}
        title="Nobody has coverage yet"
        text={`Say once where each engineer goes, what he repairs and how many calls he takes, and the day can be planned for you. ${offers > 0 ? `Your last ${LEARNT_DAYS} days of calls already show it.` : byHand}`}
      >
        {offers > 0 && <Button onClick={onReview}>Review coverage for {countOf(offers, "engineer")}</Button>}
        {isAdmin && <EngineerImportButton />}
      </EmptyState>
    </div>
  );
}

type Props = { crew: CoveredEngineer[]; offers: Offer[]; onReview: () => void };

/** What waits for someone: visits booked on days of leave, and coverage that could be saved. */
export function Notices({ crew, offers, onReview }: Props): ReactElement {
  const [first] = offers;
  return (
    <div role="status" className="flex shrink-0 flex-col gap-1.5 empty:hidden md:max-h-44 md:overflow-y-auto">
      {crew.map((member) => member.visitsOnLeave > 0 && <Clash key={member.id} engineer={member} />)}
      {first && (
        <p className={`${NOTICE} bg-primary-tint text-primary-strong`}>
          {offers.length > 1 ? `${offers.length} engineers have` : `${first.name} has`} no coverage, and will
          not be planned. The last {LEARNT_DAYS} days of calls suggest one.
          <Button size="sm" onClick={onReview}>
            Review coverage
          </Button>
        </p>
      )}
    </div>
  );
}

function Clash({ engineer: { id, name, visitsOnLeave } }: { engineer: CoveredEngineer }): ReactElement {
  const { board } = deskPaths(useDesk());
  const notice = useRef<HTMLParagraphElement>(null);
  // On a phone, the card whose leave was just marked may be far below.
  useEffect(() => void notice.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <p ref={notice} className={`${NOTICE} bg-warning-tint text-warning`}>
      {name} has visits booked during his leave.
      <Button asChild variant="outline" size="sm" className="text-foreground">
        <Link href={`${board}?replan=${id}`}>Replan his {countOf(visitsOnLeave, "visit")}</Link>
      </Button>
    </p>
  );
}
