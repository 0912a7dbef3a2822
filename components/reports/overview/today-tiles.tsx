import type { ReactElement } from "react";
import { Link } from "@/components/ui/link";
import { cn } from "@/components/ui/utils";
import type { Figure } from "@/lib/reports/overview/figure";
import type { Overview } from "@/lib/reports/overview/overview";
import { formatCount } from "@/lib/values/text";
import { DUE_SOON_HOURS } from "@/lib/values/time-left";
import { listLink } from "./list-link";

type TileProps = { label: string; basis: string; count: number; href: string; urgent?: boolean };

function Tile({ label, basis, count, href, urgent }: TileProps): ReactElement {
  return (
    <Link
      href={href}
      className="rounded-lg border bg-card px-4 py-3 hover:border-ring max-xl:first:col-span-2"
    >
      <div className="font-medium">{label}</div>
      <div className={cn("my-0.5 font-semibold text-2xl tabular-nums", urgent && count > 0 && "text-danger")}>
        {formatCount(count)}
      </div>
      <div className="text-muted-foreground text-xs">{basis}</div>
    </Link>
  );
}

const linked = (figure: Figure): Pick<TileProps, "count" | "href"> => ({
  count: figure.count,
  href: listLink(figure),
});

export function TodayTiles({ visitsToday, open, due, pendingRequests }: Overview): ReactElement {
  return (
    <div className="grid grid-cols-2 gap-3 sm:grid-cols-4 xl:grid-cols-7">
      <Tile label="Today's visits" basis="Visit date is today" {...linked(visitsToday)} />
      <Tile label="Unassigned" basis="Open, with no engineer" {...linked(open.unassigned)} />
      <Tile
        label={`Due within ${DUE_SOON_HOURS} hours`}
        basis="Open, due time is near"
        {...linked(due.soon)}
      />
      <Tile label="Past due" basis="Open, due time has passed" urgent {...linked(due.past)} />
      <Tile label="Visit day passed" basis="Open, visit date has passed" urgent {...linked(open.overdue)} />
      <Tile label="Follow-ups due" basis="Open, follow-up date reached" {...linked(open.followUpsDue)} />
      <Tile
        label="Pending requests"
        basis="Bookings to answer"
        count={pendingRequests}
        href="/admin/call-requests"
      />
    </div>
  );
}
