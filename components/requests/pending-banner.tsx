import { Inbox } from "lucide-react";
import Link from "next/link";
import type { ReactElement } from "react";
import { type Desk, deskPaths } from "@/components/calls/desk";
import { useScreenQuery } from "@/components/shell/use-screen-query";
import { Button } from "@/components/ui/button";
import { formatCount } from "@/lib/values/text";

const REFRESH_MS = 60_000;

/** Keeps itself current, because the call list stays open all day while bookings arrive. */
export function PendingBanner({ desk }: { desk: Desk }): ReactElement | null {
  const { data: count, error } = useScreenQuery(
    "countPendingRequests",
    {},
    { refreshInterval: REFRESH_MS, shouldRetryOnError: true },
  );
  if (!count || error) return null;
  return (
    <Button asChild variant="outline" className="border-warning/30 bg-warning-tint text-warning">
      <Link href={deskPaths(desk).requests} prefetch={false}>
        <Inbox />
        Customer Call Request <span className="font-semibold tabular-nums">{formatCount(count)}</span>
      </Link>
    </Button>
  );
}
