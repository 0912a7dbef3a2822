"use client";

import { useRouter } from "next/navigation";
import type { ReactElement, ReactNode } from "react";
import { deskPaths } from "@/components/client/desk";
import { AskButtons } from "@/components/service/asks/ask-buttons";
import { CalledBack } from "@/components/service/asks/called-back";
import { Stars } from "@/components/service/asks/stars";
import { PhoneLink } from "@/components/service/calls/values";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { describeWish, type WaitingAsk } from "@/lib/care/asks/ask";
import type { Rating } from "@/lib/care/ratings/rating";
import { formatDay } from "@/lib/values/day";
import type { RequestView } from "./columns";

type Whose = Pick<WaitingAsk, "callId" | "callNumber" | "customerName" | "mobile">;
type RowProps = {
  of: Whose;
  view: RequestView;
  detail: (string | null)[];
  action: ReactNode;
  children: ReactNode;
};

function Row({ of, view, detail, action, children }: RowProps): ReactElement {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1.5 px-3 py-2">
      <div className="wrap-anywhere min-w-0 flex-1 basis-64">
        <p>
          <span className="font-medium">{of.customerName}</span> {children}
        </p>
        <p className="text-muted-foreground">
          {of.callId === null ? (
            "Pending request"
          ) : (
            <Link href={`${deskPaths(view.desk).list}?call=${of.callId}`} className="link">
              {of.callNumber ?? "View call"}
            </Link>
          )}
          {" · "}
          <PhoneLink phone={of.mobile} />
          {detail.map((text) => text && ` · ${text}`).join("")}
        </p>
      </div>
      {action}
    </li>
  );
}

function Panel({ title, rows }: { title: string; rows: ReactElement[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <section aria-label={title} className="min-w-0 flex-1 rounded-md border bg-card">
      <h2 className="flex items-center gap-2 border-b px-3 py-2 font-semibold">
        {title} <Badge tone="warning">{rows.length}</Badge>
      </h2>
      <ul className="divide-y md:max-h-48 md:overflow-y-auto">{rows}</ul>
    </section>
  );
}

type Props = { asks: WaitingAsk[]; callBacks: Rating[]; view: RequestView };

/** What customers have said on their tracking pages and still waits for an answer. */
export function WaitingCustomers({ asks, callBacks, view }: Props): ReactElement {
  const { refresh } = useRouter();
  return (
    <div className="flex flex-col gap-2.5 empty:hidden lg:flex-row lg:items-start">
      <Panel
        title="Changes asked for"
        rows={asks.map((ask) => (
          <Row
            key={ask.id}
            of={ask}
            view={view}
            detail={[ask.presentDay && `now ${formatDay(ask.presentDay)}`, ask.engineer]}
            action={<AskButtons ask={ask} reread={refresh} />}
          >
            asks {describeWish(ask)}
            {ask.reason && `: ${ask.reason}`}{" "}
            {ask.day && ask.day < view.today && <Badge tone="danger">Day has passed</Badge>}
          </Row>
        ))}
      />
      <Panel
        title="Poor ratings to call back"
        rows={callBacks.map((rating) => (
          <Row
            key={rating.callId}
            of={rating}
            view={view}
            detail={[formatDay(rating.day), rating.engineer]}
            action={<CalledBack rating={rating} reread={refresh} />}
          >
            <Stars stars={rating.stars} /> {rating.comment}
          </Row>
        ))}
      />
    </div>
  );
}
