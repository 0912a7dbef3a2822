import { Inbox } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { type Desk, deskPaths } from "@/components/client/desk";
import { readScreenQuery } from "@/components/client/read-screen-query";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { formatCount } from "@/lib/values/text";

const REFRESH_MS = 60_000;

/** Keeps itself current, because the call list stays open all day while bookings arrive. */
export function PendingBanner({ desk, pending }: { desk: Desk; pending: number }): ReactElement | null {
  const [count, setCount] = useState(pending);
  useEffect(() => {
    function refresh(): void {
      if (!document.hidden) readScreenQuery("countPendingRequests", {}).then(setCount, () => setCount(0));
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
  if (count === 0) return null;
  return (
    <Button
      asChild
      variant="outline"
      className="border-warning/30 bg-warning-tint text-warning max-md:w-full"
    >
      <Link href={deskPaths(desk).requests}>
        <Inbox />
        Customer Call Request <span className="font-semibold tabular-nums">{formatCount(count)}</span>
      </Link>
    </Button>
  );
}
