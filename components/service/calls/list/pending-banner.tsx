import { Inbox } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { type Desk, deskPaths } from "@/components/client/desk";
import { readScreenQuery } from "@/components/client/read-screen-query";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { WaitingCustomers } from "@/lib/care/tracking/customer-word";
import { formatCount } from "@/lib/values/text";

const REFRESH_MS = 60_000;

type Props = { desk: Desk; pending: WaitingCustomers | null };

/** Keeps itself current, because the call list stays open all day while bookings arrive. */
export function PendingBanner({ desk, pending }: Props): ReactElement | null {
  const [counts, setCounts] = useState(pending);
  // The list is read again when an ask is answered in a call's View.
  useEffect(() => setCounts(pending), [pending]);
  useEffect(() => {
    function refresh(): void {
      if (!document.hidden)
        readScreenQuery("countWaitingCustomers", {}).then(setCounts, () => setCounts(null));
    }
    // Back brings a remembered page, whose count may be old.
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);
  const { requests = 0, asks = 0, callBacks = 0 } = counts ?? {};
  const shown = Object.entries({
    "Customer Call Request": requests,
    Changes: asks,
    "Call back": callBacks,
  }).filter(([, count]) => count > 0);
  if (shown.length === 0) return null;
  return (
    <Button
      asChild
      variant="outline"
      className="border-warning/30 bg-warning-tint text-warning max-md:h-auto max-md:min-h-11 max-md:w-full max-md:flex-wrap max-md:gap-y-0"
    >
      <Link href={deskPaths(desk).requests}>
        <Inbox />
        {shown.map(([label, count], index) => (
          <span key={label}>
            {index > 0 && " · "}
            {label} <span className="font-semibold tabular-nums">{formatCount(count)}</span>
          </span>
        ))}
      </Link>
    </Button>
  );
}
