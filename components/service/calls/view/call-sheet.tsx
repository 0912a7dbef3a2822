"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, type ReactNode, useDeferredValue } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { JobNoticeStatus } from "@/components/messaging/notifications/job-notice";
import { ChatButtons } from "@/components/messaging/updates/chat-buttons";
import { MediaGrid } from "@/components/service/media/media-grid";
import { NoteBox } from "@/components/service/notes/note-box";
import { Button } from "@/components/ui/button";
import { Sheet, SheetContent, SheetDescription, SheetHeader, SheetTitle } from "@/components/ui/sheet";
import { Skeleton } from "@/components/ui/skeleton";
import { hasDuty } from "@/lib/platform/access/duties";
import type { Call } from "@/lib/service/calls/call";
import { CallBills } from "../bills/call-bills";
import { useLiveQuery } from "../bills/use-live-query";
import { CallParts } from "../parts/call-parts";
import { CallPayments } from "../payments/call-payments";
import { RatesUsed } from "../rates-used";
import { CallContract } from "./call-contract";
import { CallFields } from "./call-fields";
import { CallHistory } from "./call-history";
import { CallVisit } from "./call-visit";
import { BrandPayoutSection } from "./claim-details";
import { CommissionLines } from "./commission-lines";
import { CustomerWord } from "./customer-word";
import { OtherCalls } from "./other-calls";
import { PortalNotice } from "./portal-notice";
import { RepeatCalls } from "./repeat-calls";
import { Section } from "./section";
import { SheetActions } from "./sheet-actions";
import { LIVE, SheetContext, type SheetHost, useSheet } from "./sheet-context";
import { Signed } from "./signed";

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
  const { desk, openCall, timeZone, onChanged } = useSheet();
  const { data, error, mutate } = useScreenQuery("viewCall", { id }, LIVE);
  const bills = useLiveQuery("listCallBills", { callId: id }, () =>
    Promise.all([mutate(), onChanged(), told.mutate()]),
  );
  const told = useScreenQuery("listCallUpdates", { callId: id }, LIVE);
  // Payments and fitted parts change what is due and what is left to bill.
  const reread = (): Promise<unknown> => Promise.all([mutate(), bills.reread(), told.mutate()]);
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
      <SheetContent className="max-w-2xl lg:max-w-[67rem]">
        <SheetHeader>
          <SheetTitle>Call Detail Information</SheetTitle>
          <SheetDescription className="wrap-anywhere">{call ? describe(call) : "\u00a0"}</SheetDescription>
        </SheetHeader>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div key={id} tabIndex={0} className="relative flex flex-1 flex-col overflow-y-auto outline-none">
          {error && (
            <p
              role="alert"
              className="flex items-center justify-between gap-3 bg-danger-tint px-5 py-2 text-danger"
            >
              {error.message}
              <Button variant="outline" size="sm" onClick={reread}>
                Retry
              </Button>
            </p>
          )}
          {call ? (
            <>
              {data && <RepeatCalls call={call} repeats={data.repeats} />}
              {data && <CallContract call={call} contract={data.contract} />}
              {data?.portal && <PortalNotice call={call} portal={data.portal} />}
              <div className="grid grid-cols-1 lg:flex-1 lg:grid-cols-[25rem_minmax(0,1fr)]">
                <div className="max-lg:border-b lg:border-r">
                  <CustomerWord call={call} reread={reread} />
                  <CallVisit call={call} reread={reread} />
                  <Section title="History">
                    {!call.inBin && <NoteBox callId={id} />}
                    {data ? <CallHistory {...data} updates={told.data?.updates} /> : placeholder}
                  </Section>
                </div>
                <div>
                  {!call.closed && notice}
                  {told.data && told.data.chats.length > 0 && (
                    <Section title="Tell the customer">
                      <ChatButtons chats={told.data.chats} />
                    </Section>
                  )}
                  <CallParts call={call} reread={reread} />
                  <CallFields call={call} />
                  <BelowTheFold>
                    <CallBills call={call} bills={bills.data} refresh={bills.refresh} />
                    <CallPayments call={call} bills={bills.data} reread={reread} />
                    {hasDuty(desk, "accounts") && (
                      <RatesUsed
                        call={call}
                        frame={(rates) => <Section title="Rates used">{rates}</Section>}
                      />
                    )}
                    {hasDuty(desk, "accounts") && <CommissionLines callId={id} onChanged={reread} />}
                    {hasDuty(desk, "accounts") && <BrandPayoutSection callId={id} />}
                    {call.closed && notice}
                    {call.media.length > 0 && (
                      <Section title="Service Images">
                        <MediaGrid files={call.media} />
                      </Section>
                    )}
                    {data?.signature && (
                      <Section title="Customer's signature">
                        <Signed signature={data.signature} timeZone={timeZone} />
                      </Section>
                    )}
                    <Section title="Other calls of this customer">
                      {data ? <OtherCalls calls={data.otherCalls} /> : placeholder}
                    </Section>
                  </BelowTheFold>
                </div>
              </div>
            </>
          ) : (
            <div className="p-5">{placeholder}</div>
          )}
        </div>
        {call && !call.inBin && <SheetActions call={call} />}
      </SheetContent>
    </Sheet>
  );
}

/** Drawn just after the sheet has appeared, so that it does not wait for what is out of sight. */
function BelowTheFold({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(true, false) && children;
}

function describe(call: Call): string {
  const loggedBy = call.teamLeaderName && `logged by ${call.teamLeaderName}`;
  return [call.callNumber, call.customerName, loggedBy, call.inBin && "in the bin"]
    .filter(Boolean)
    .join(" · ");
}
