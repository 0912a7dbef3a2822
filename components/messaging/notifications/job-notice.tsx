import type { ReactElement } from "react";
import { useScreenQuery } from "@/components/client/use-screen-query";
import { Button } from "@/components/ui/button";
import { Skeleton } from "@/components/ui/skeleton";
import type { JobNotice } from "@/lib/messaging/notifications/job-notice";
import type { Call } from "@/lib/service/calls/call";
import { leadText } from "@/lib/service/calls/lead";
import { formatInstant } from "@/lib/values/day";
import { whatsappLink } from "@/lib/values/phone";

const REFRESH_MS = 5000;

const STATES: Record<JobNotice["state"], { label: string; tone: string; detail: string }> = {
  accepted: {
    label: "Accepted",
    tone: "bg-success-tint text-success",
    detail: "The phone's push service took it",
  },
  sending: { label: "Sending", tone: "bg-warning-tint text-warning", detail: "On its way" },
  failed: { label: "Failed", tone: "bg-danger-tint text-danger", detail: "" },
  noDevice: {
    label: "No device",
    tone: "bg-warning-tint text-warning",
    detail: "Notifications were not turned on",
  },
  none: { label: "Not sent", tone: "bg-muted", detail: "Imported and closed calls notify no one" },
  forgotten: { label: "Sent", tone: "bg-muted", detail: "Its outcome is no longer kept" },
};

export function JobNoticeStatus({ call, timeZone }: { call: Call; timeZone: string }): ReactElement {
  const { data: notice, error } = useScreenQuery(
    "viewJobNotice",
    { id: call.id },
    { refreshInterval: call.closed ? 0 : REFRESH_MS },
  );
  if (!notice) return error ? <p className="text-danger">{error.message}</p> : <Skeleton className="h-11" />;

  const { state, reason, engineer, notifiedAt, openedAt } = notice;
  const { label, tone, detail } = STATES[state];
  const offerWhatsapp = !call.closed && !openedAt && (state !== "accepted" || engineer.devices === 0);
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
      <div className="wrap-anywhere flex flex-col gap-1">
        <p>
          <span className={`mr-1 rounded px-1.5 py-0.5 font-medium text-xs ${tone}`}>{label}</span>{" "}
          {reason ?? detail}
          {reason && state === "sending" && ". Trying again"}
          {notifiedAt && (
            <span className="text-muted-foreground tabular-nums">
              {" "}
              · {formatInstant(notifiedAt, timeZone)}
            </span>
          )}
        </p>
        <p className={openedAt ? undefined : "text-muted-foreground"}>
          {engineer.name}{" "}
          {openedAt ? `opened the job on ${formatInstant(openedAt, timeZone)}` : "has not opened the job"}
        </p>
      </div>
      {offerWhatsapp && (
        <Button asChild variant="outline">
          <a href={whatsappLink(engineer.phone, leadText(call))} target="_blank" rel="noreferrer">
            Send lead on WhatsApp
          </a>
        </Button>
      )}
    </div>
  );
}
