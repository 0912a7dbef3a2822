"use client";

import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { deskPaths, partTwoPath } from "@/components/client/desk";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { JobNoticeStatus } from "@/components/messaging/notifications/job-notice";
import { MediaGrid } from "@/components/service/media/media-grid";
import { CopyTrackingLink } from "@/components/service/tracking-links/copy-tracking-link";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import {
  Sheet,
  SheetContent,
  SheetDescription,
  SheetFooter,
  SheetHeader,
  SheetTitle,
} from "@/components/ui/sheet";
import { Skeleton } from "@/components/ui/skeleton";
import { hasDuty } from "@/lib/platform/access/duties";
import type { Call } from "@/lib/service/calls/call";
import { copyLead } from "../copy-lead";
import { CallPayments } from "../payments/call-payments";
import { RatesUsed } from "../rates-used";
import { CallFields } from "./call-fields";
import { CallHistory } from "./call-history";
import { BrandPayoutSection } from "./claim-details";
import { CommissionLines } from "./commission-lines";
import { OtherCalls } from "./other-calls";
import { PortalNotice } from "./portal-notice";
import { RepeatCalls } from "./repeat-calls";
import { Section } from "./section";
import { SheetContext, type SheetHost, useSheet } from "./sheet-context";

/** `row` is the host's copy of the call, shown at once while the rest loads. */
type Shown = { id: number; row?: Call };

export function CallSheet({ host, ...shown }: Shown & { host: SheetHost }): ReactElement {
  const router = useRouter();
  return (
    <SheetContext value={{ ...host, onChanged: host.onChanged ?? router.refresh }}>
      <OpenSheet {...shown} />
    </SheetContext>
  );
}

function OpenSheet({ id, row }: Shown): ReactElement {
  const { desk, openCall, timeZone } = useSheet();
  const { data, error, mutate } = useScreenQuery("viewCall", { id });
  const call = row && row.version > (data?.call.version ?? 0) ? row : data?.call;
  const placeholder = error ? null : <Skeleton className="h-10" />;
  // It comes first only while the job may still need chasing.
  const notice = call?.engineerId && !call.inBin && (
    <Section title="Notification">
      <JobNoticeStatus call={call} timeZone={timeZone} />
    </Section>
  );
  return (
    <Sheet open onOpenChange={() => openCall(null)}>
      <SheetContent className="max-w-2xl">
        <SheetHeader>
          <SheetTitle>Call Detail Information</SheetTitle>
          <SheetDescription className="wrap-anywhere">{call ? describe(call) : "\u00a0"}</SheetDescription>
        </SheetHeader>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div key={id} tabIndex={0} className="flex-1 overflow-y-auto outline-none">
          {error && (
            <p
              role="alert"
              className="flex items-center justify-between gap-3 bg-danger-tint px-5 py-2 text-danger"
            >
              {error.message}
              <Button variant="outline" size="sm" onClick={() => mutate()}>
                Retry
              </Button>
            </p>
          )}
          {call ? (
            <>
              {data && <RepeatCalls call={call} repeats={data.repeats} />}
              {data?.portal && <PortalNotice call={call} portal={data.portal} />}
              {!call.closed && notice}
              <CallFields call={call} />
              <CallPayments call={call} reread={() => mutate()} />
              {hasDuty(desk, "accounts") && (
                <RatesUsed call={call} frame={(rates) => <Section title="Rates used">{rates}</Section>} />
              )}
              {hasDuty(desk, "accounts") && <CommissionLines callId={id} onChanged={() => mutate()} />}
              {hasDuty(desk, "accounts") && <BrandPayoutSection callId={id} />}
              {call.closed && notice}
              {call.media.length > 0 && (
                <Section title="Service Images">
                  <MediaGrid files={call.media} />
                </Section>
              )}
              <Section title="Other calls of this customer">
                {data ? <OtherCalls calls={data.otherCalls} /> : placeholder}
              </Section>
              <Section title="History">{data ? <CallHistory history={data.history} /> : placeholder}</Section>
            </>
          ) : (
            <div className="p-5">{placeholder}</div>
          )}
        </div>
        {call && !call.inBin && <Actions call={call} />}
      </SheetContent>
    </Sheet>
  );
}

function describe(call: Call): string {
  const loggedBy = call.teamLeaderName && `logged by ${call.teamLeaderName}`;
  return [call.callNumber, call.customerName, loggedBy, call.inBin && "in the bin"]
    .filter(Boolean)
    .join(" · ");
}

function Actions({ call }: { call: Call }): ReactElement {
  const { desk, andBack } = useSheet();
  return (
    <SheetFooter className="flex-wrap">
      <CopyTrackingLink kind="call" id={call.id} />
      <Button variant="ghost" className="mr-auto" onClick={() => copyLead(call)}>
        Copy lead
      </Button>
      <Button asChild variant="outline">
        <Link href={deskPaths(desk).jobSheet(call.id)}>Job sheet</Link>
      </Button>
      {hasDuty(desk, "accounts") && (
        <Button asChild variant="outline">
          <Link href={andBack(partTwoPath(call.id))}>Part II</Link>
        </Button>
      )}
      <Button asChild>
        <Link href={andBack(deskPaths(desk).edit(call.id))}>Edit</Link>
      </Button>
    </SheetFooter>
  );
}
